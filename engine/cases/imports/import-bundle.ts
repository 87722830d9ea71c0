import { tmpdir } from 'node:os';
import { changedSettings, sameSettings } from '../../layout/settings.ts';
import { assignCase, type BundleRow, bundleRow, findBundle, recordedParts, summaryOf } from '../../library/bundles.ts';
import { checkedCaseId, leftCase } from '../../library/cases.ts';
import { recordIntake } from '../../library/intakes.ts';
import type { Library } from '../../library/library.ts';
import { bundleNames, checkedName, renameBundle, renamed } from '../../library/names.ts';
import { sweepWorkspaces } from '../../library/workspace.ts';
import { type Analysis, isFull } from '../../model/index.ts';
import { ingest } from '../../pipeline/ingest.ts';
import { BundleStore } from '../../store/store.ts';
import { temporaryFolderFault } from '../../system/temporary.ts';
import type { Input } from '../../unpack/entry.ts';
import { listInputs } from '../../unpack/identify.ts';
import type { EngineContext } from '../context.ts';
import { checkInputs } from './check-inputs.ts';
import { analysedFile, commit, withIdentity } from './commit.ts';
import { partsOf } from './parts/part.ts';
import { pasteName } from './paste-name.ts';
import { type Asked, receive } from './revise.ts';
import { type Fill, stage, type Staged, type StagePlan } from './stage.ts';
import { conditionsOf, findStored } from './stored-again.ts';

interface Imported {
  analysis: Analysis;
  /** The content that `analysis` cites. */
  store: BundleStore;
  /** The library already held this bundle. */
  known: boolean;
}

const fillFrom =
  (inputs: Input[]): Fill =>
  (store, options) =>
    ingest(inputs, store, options);

/** Analyses without touching the library. */
export async function analyzeUnsaved<T>(
  context: EngineContext,
  inputs: Input[],
  { name, ...asked }: Asked & Pick<StagePlan, 'knowledge'> & { name?: string },
  finish: (staged: Staged) => Promise<T>,
): Promise<T> {
  const given = name === undefined ? null : checkedName(name);
  checkInputs(inputs);
  try {
    sweepWorkspaces(tmpdir());
    return await stage(context, { ...asked, parent: tmpdir(), fill: fillFrom(inputs) }, ({ analysis, ...staged }) =>
      finish({ ...staged, analysis: { ...analysis, bundle: renamed(analysis.bundle, given) } }),
    );
  } catch (error) {
    // It would otherwise be blamed on the library, to which nothing is written here.
    throw isFull(error) ? temporaryFolderFault(error) : error;
  }
}

export async function importBundle<T>(
  context: EngineContext,
  inputs: Input[],
  { caseId, name, ...asked }: Asked & { caseId?: string; name?: string },
  finish: (imported: Imported) => T | Promise<T>,
): Promise<T> {
  const { library } = context;
  const intoCase = caseId === undefined ? undefined : checkedCaseId(caseId);
  const givenName = name === undefined ? undefined : checkedName(name);
  checkInputs(inputs);
  // A damaged or newer library is refused before the long work, not after it.
  if (library.exists) bundleRow(library, '');
  const listed = await listInputs(inputs, { limits: context.limits(), signal: asked.signal });
  const conditions = conditionsOf(context);
  const plan = { ...asked, parent: library.paths.incoming };

  /** The stored copy has what a fresh one lacks, so it stays, and is mended by the fresh one where it is damaged. */
  function keepStored(row: BundleRow, staged: Staged): Promise<void> {
    return receive(context, row, partsOf(staged.store, row.id), asked, ({ revision, remarks }) => {
      if (revision)
        commit(context, { ...asked, bundles: [row.id], files: [revision.analysed] }, (keep) => revision.apply(keep));
      for (const remark of remarks) asked.onRemark?.(remark);
    });
  }

  function label(id: string): void {
    if (givenName !== undefined) renameBundle(library, id, givenName);
    if (intoCase === undefined) return;
    const left = assignCase(library, id, intoCase);
    if (left !== null) asked.onRemark?.(leftCase(id, left));
  }

  async function save(staged: Staged): Promise<T> {
    const { analysis } = staged;
    const { id } = analysis.bundle;
    const roots = partsOf(staged.store, id).map(({ root }) => root);
    const isReplaceable = (row?: BundleRow): boolean => !row || canReplace(library, row, analysis, roots);
    const before = bundleRow(library, id);
    if (before && !isReplaceable(before)) await keepStored(before, staged);
    const isPaste = !before && inputs.every(({ type }) => type === 'stream') && analysis.bundle.files === 1;
    const firstName = isPaste ? pasteName(staged.store, analysis, bundleNames(library)) : analysis.bundle.name;
    const analysed = analysedFile(staged, { id, name: firstName });
    const { known, stored } = commit(context, { ...asked, bundles: [id], files: [analysed] }, (keep) => {
      const row = bundleRow(library, id);
      const stored = isReplaceable(row);
      if (stored) keep(analysed);
      if (listed.sizes !== null) recordIntake(library, id, { conditions, sizes: listed.sizes });
      label(id);
      return { known: row !== undefined, stored };
    });
    const row = findBundle(library, id);
    const store = stored ? context.openStore(row) : BundleStore.open(staged.seal(), { readonly: true });
    return show({ analysis: withIdentity(analysis, summaryOf(row)), store, known });
  }

  async function show(imported: Imported): Promise<T> {
    try {
      return await finish(imported);
    } finally {
      imported.store.close();
    }
  }

  const same = await findStored(context, listed, asked);
  if (same) {
    label(same.id);
    return show({ analysis: context.analysis(same.id), store: context.openStore(same), known: true });
  }
  return stage(context, { ...plan, fill: fillFrom(listed.inputs) }, (staged) => {
    // Only now is it known which bundle this is, and so whether it was given a zone or a year before.
    const row = bundleRow(library, staged.analysis.bundle.id);
    const settings = changedSettings(row ? summaryOf(row) : {}, asked.settings);
    if (sameSettings(settings, staged.analysis.bundle)) return save(staged);
    return stage(context, { ...plan, base: staged.seal(), settings }, save);
  });
}

/** Not if the stored copy has late files, was read further, or has other paths, which its pins go by. */
function canReplace(library: Library, row: BundleRow, { bundle: fresh }: Analysis, roots: string[]): boolean {
  const { name, originalName = name, sha256, bytes } = summaryOf(row);
  const storedRoots = recordedParts(library, row.id)?.map(({ root }) => root);
  const hasSamePaths = storedRoots ? storedRoots.join('/') === roots.join('/') : originalName === fresh.name;
  return sha256 === fresh.sha256 && hasSamePaths && fresh.bytes >= bytes;
}
