import { bundleRow, summaryOf } from '../../library/bundles.ts';
import { keepIntakeUnder } from '../../library/intakes.ts';
import { sweep } from '../../library/sweep.ts';
import type { Analysis, BundleSummary } from '../../model/index.ts';
import { checkpoint } from '../../pipeline/options.ts';
import { leftBehindOf } from '../carry-over/left-behind.ts';
import type { EngineContext } from '../context.ts';
import { type AnalysedFile, commitBundles, resourceEntriesOf } from './commit-files.ts';
import { partsOf } from './parts/part.ts';
import type { Staged, Watch } from './stage.ts';
import { conditionsOf } from './stored-again.ts';

type Identity = Pick<BundleSummary, 'id' | 'name' | 'originalName'>;

/** Late files change a bundle's checksum, but not what people know it by. */
export function withIdentity(analysis: Analysis, { id, name, originalName }: Identity): Analysis {
  const { originalName: _earlier, ...bundle } = analysis.bundle;
  return { ...analysis, bundle: { ...bundle, id, name, ...(originalName !== undefined && { originalName }) } };
}

/** Closes the staged store. */
export function analysedFile(staged: Staged, identity: Identity = staged.analysis.bundle): AnalysedFile {
  const { store, token, analysis } = staged;
  const [resourceEntries, parts] = [resourceEntriesOf(store), partsOf(store, identity.id)];
  return { path: staged.seal(), token, analysis: withIdentity(analysis, identity), resourceEntries, parts };
}

/** Changes these bundles all at once or not at all, and says which notes and verdicts that left without a finding. */
export function commit<T>(
  context: EngineContext,
  { bundles, files, signal, onProgress, onRemark }: Watch & { bundles: string[]; files: AnalysedFile[] },
  decide: (keep: (file: AnalysedFile) => void) => T,
): T {
  checkpoint({ signal, onProgress }, { stage: 'saving', done: 1, total: 1 });
  const { library } = context;
  const leftBehind = (): string[] => bundles.flatMap((id) => leftBehindOf(library, id));
  const before = new Set(leftBehind());
  const result = commitBundles(library, files, (keep) =>
    decide((file) => {
      // By its row as it is now, since it may have been renamed while it was analysed.
      const row = bundleRow(library, file.analysis.bundle.id);
      keep(row ? { ...file, analysis: withIdentity(file.analysis, summaryOf(row)) } : file);
      keepIntakeUnder(library, file.analysis.bundle.id, conditionsOf(context));
    }),
  );
  for (const id of bundles) context.closeStore(id);
  for (const remark of sweep(library)) onRemark?.(remark);
  for (const remark of leftBehind()) if (!before.has(remark)) onRemark?.(remark);
  return result;
}
