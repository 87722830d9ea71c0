import { changedSettings } from '../../layout/settings.ts';
import { assignCase, bundleRow, findBundle, summaryOf } from '../../library/bundles.ts';
import { checkedCaseId, getCase, mergeCase } from '../../library/cases.ts';
import { mergeName } from '../../library/names.ts';
import { UserError } from '../../model/index.ts';
import { ingestEntries } from '../../pipeline/ingest.ts';
import { MANIFEST_NAME } from '../../pipeline/leave-out-cases.ts';
import type { EngineContext } from '../context.ts';
import { checkInputs } from '../imports/check-inputs.ts';
import { analysedFile, commit } from '../imports/commit.ts';
import type { AnalysedFile } from '../imports/commit-files.ts';
import { partsOf } from '../imports/parts/part.ts';
import { checkUnchanged, receive } from '../imports/revise.ts';
import { type Fill, stage, storeAside, type Watch } from '../imports/stage.ts';
import { takeAnnotations } from './annotations.ts';
import { isCaseFile } from './detect.ts';
import { entriesOf } from './entries.ts';
import { type Manifest, type ManifestBundle, parseManifest } from './manifest.ts';
import { MemberReader } from './members.ts';

export interface ImportedCase {
  caseId: string | null;
  bundles: { id: string; name: string; known: boolean }[];
}

/** A bundle of the file that has been read and analysed, while the library is still as it was. */
interface Prepared {
  bundle: ManifestBundle;
  known: boolean;
  analysed: AnalysedFile | undefined;
  /** The path here of each file that has another one in the case file. */
  moves: ReadonlyMap<string, string>;
  leftOut: ReadonlySet<string>;
  remarks: string[];
  apply(keep: (file: AnalysedFile) => void): void;
}

function prepare<T>(
  context: EngineContext,
  reader: MemberReader,
  bundle: ManifestBundle,
  watch: Watch,
  next: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const { library } = context;
  const { id, inputs, notices, skipped, parts } = bundle;
  const row = bundleRow(library, id);
  const settings = changedSettings(bundle.settings ?? {}, row && summaryOf(row));
  const fill: Fill = async (store, options) => {
    await ingestEntries(entriesOf(reader, bundle, options.limits), store, options);
    store.intake = { inputs, notices, skipped, parts };
  };
  if (!row) {
    return stage(context, { ...watch, parent: library.paths.incoming, settings, fill }, (staged) => {
      const analysed = analysedFile(staged, bundle);
      const apply: Prepared['apply'] = (keep) => {
        checkUnchanged(context, id, undefined);
        keep(analysed);
      };
      return next({ bundle, known: false, analysed, moves: new Map(), leftOut: new Set(), remarks: [], apply });
    });
  }
  return storeAside(context, watch, fill, (store) =>
    receive(context, row, partsOf(store, id), { ...watch, settings }, ({ revision, combination, leftOut, remarks }) => {
      const apply: Prepared['apply'] = (keep) => (revision ? revision.apply(keep) : checkUnchanged(context, id, row));
      return next({
        bundle,
        known: true,
        analysed: revision?.analysed,
        moves: combination.movesOf(store),
        leftOut,
        remarks,
        apply,
      });
    }),
  );
}

function commitCase(context: EngineContext, details: Manifest['case'], all: Prepared[], watch: Watch): void {
  const { library } = context;
  const remarks = all.flatMap((it) => it.remarks);
  const [bundles, files] = [all.map(({ bundle }) => bundle.id), all.flatMap(({ analysed }) => analysed ?? [])];
  commit(context, { ...watch, bundles, files }, (keep) => {
    const customer = details && getCase(library, checkedCaseId(details.id))?.customer;
    if (customer && details.customer && customer !== details.customer)
      remarks.push(
        `Case ${details.id} is for ${customer} here, and for ${details.customer} in the file: check that it is the same case.`,
      );
    const caseId = details && mergeCase(library, details).id;
    for (const prepared of all) {
      const { id } = prepared.bundle;
      prepared.apply(keep);
      remarks.push(...mergeName(library, id, prepared.bundle));
      const own = findBundle(library, id).caseId;
      if (own === null) assignCase(library, id, caseId);
      else if (caseId !== null && own !== caseId)
        remarks.push(`Bundle ${id} stays in case ${own}, though the file has it in case ${caseId}.`);
      remarks.push(...takeAnnotations(context, prepared.bundle, prepared));
    }
  });
  for (const remark of remarks) watch.onRemark?.(remark);
}

export async function checkCaseFile(path: string): Promise<void> {
  checkInputs([{ type: 'path', path }]);
  if (await isCaseFile(path)) return;
  throw new UserError(`${path} is not an exported case: for a support bundle, use "bundlescope analyze".`);
}

/** Takes in an exported case, whole or not at all. It adds to what the library has, and overwrites nothing. */
export async function importCase(context: EngineContext, path: string, watch: Watch): Promise<ImportedCase> {
  await checkCaseFile(path);
  const reader = new MemberReader(path);
  try {
    const manifest = parseManifest(await reader.text(MANIFEST_NAME), reader.name);
    const caseId = manifest.case && checkedCaseId(manifest.case.id);
    const nameOf = (id: string): string => summaryOf(findBundle(context.library, id)).name;
    // Nested, because a prepared bundle's file lasts only as long as its callback.
    const goOn = async (done: Prepared[]): Promise<ImportedCase> => {
      const bundle = manifest.bundles[done.length];
      if (bundle) return prepare(context, reader, bundle, watch, (prepared) => goOn([...done, prepared]));
      await reader.end();
      watch.signal?.throwIfAborted();
      commitCase(context, manifest.case, done, watch);
      return { caseId, bundles: done.map(({ bundle: { id }, known }) => ({ id, name: nameOf(id), known })) };
    };
    return await goOn([]);
  } finally {
    await reader.close();
  }
}
