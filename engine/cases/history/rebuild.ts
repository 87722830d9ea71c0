import { copyFileSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refreshIndex } from '../../articles/source.ts';
import { analysisOf, bundleRow } from '../../library/bundles.ts';
import { isCorruption, Library } from '../../library/library.ts';
import { replaceIndex } from '../../library/replace-index.ts';
import { Salvage } from '../../library/salvage.ts';
import { discardFiles } from '../../library/sweep.ts';
import { createWorkspace } from '../../library/workspace.ts';
import { type Analysis, codeOf, UserError } from '../../model/index.ts';
import { BundleStore } from '../../store/store.ts';
import { isBusy, renamePatiently } from '../../system/busy-files.ts';
import { makePrivateFolder, namesIn } from '../../system/disk.ts';
import { followFindings, isAnnotated } from '../carry-over/follow.ts';
import { leftBehindOf } from '../carry-over/left-behind.ts';
import type { EngineContext } from '../context.ts';
import { withIdentity } from '../imports/commit.ts';
import { type AnalysedFile, recordBundle, resourceEntriesOf } from '../imports/commit-files.ts';
import { partsOf } from '../imports/parts/part.ts';
import { stage, type Watch } from '../imports/stage.ts';

const BUNDLE_FILE = /^([0-9a-f]{12})-[0-9a-f]{16}\.db$/;
/** The tables that hold what people entered, and what those call it. */
const ENTERED = Object.entries({
  cases: 'cases',
  notes: 'notes',
  pins: 'pins',
  verdicts: 'verdicts',
  own_findings: 'your own findings',
  decisions: 'chosen headlines and detached symptoms',
  pseudonyms: 'pseudonyms',
  redaction_terms: 'redaction terms',
  settings: 'rule packs and your own rules',
  articles: 'articles',
});

/** Each bundle's file: the one on record, or else its newest. */
function chooseFiles({ paths }: Library, salvage: Salvage): Map<string, string> {
  const { listed, trash } = salvage.files();
  const changedAt = (file: string): number => statSync(join(paths.bundles, file)).mtimeMs;
  const files = namesIn(paths.bundles).filter((file) => BUNDLE_FILE.test(file) && !trash.has(file));
  const chosen = new Map(files.sort((a, b) => changedAt(a) - changedAt(b)).map((file) => [file.slice(0, 12), file]));
  // One whose file is gone keeps its findings and notes, and is listed as damaged.
  for (const [id, file = ''] of listed)
    if (files.includes(file) || (!chosen.has(id) && BUNDLE_FILE.test(file))) chosen.set(id, file);
  return chosen;
}

function contentsOf(path: string, id: string): Pick<AnalysedFile, 'resourceEntries' | 'parts'> {
  let store: BundleStore | undefined;
  try {
    store = BundleStore.open(path, { readonly: true });
    return { resourceEntries: resourceEntriesOf(store), parts: partsOf(store, id) };
  } catch {
    // Its damage is reported when it is opened.
    return { resourceEntries: [] };
  } finally {
    store?.close();
  }
}

async function analyseAgain(context: EngineContext, base: string, watch: Watch): Promise<Analysis | null> {
  if (!existsSync(base)) return null;
  try {
    return await stage(context, { ...watch, parent: context.library.paths.incoming, base }, ({ analysis, store }) =>
      store.files().length > 0 ? analysis : null,
    );
  } catch (error) {
    if (isCorruption(error) || error instanceof UserError || codeOf(error) === 'SQLITE_ERROR') return null;
    throw error;
  }
}

/** Puts the new index in place. The old one, and files that it does not list, are kept under backups/. */
async function putInPlace(library: Library, freshFile: string, unlisted: string[]): Promise<void> {
  const { paths } = library;
  makePrivateFolder(paths.backups);
  if (existsSync(paths.database))
    copyFileSync(paths.database, join(paths.backups, `library-before-rebuild-${Date.now()}.db`));
  await replaceIndex(paths, freshFile);
  for (const file of unlisted) {
    try {
      renamePatiently(join(paths.bundles, file), join(paths.backups, file));
    } catch (error) {
      if (!isBusy(error)) throw error;
      // A window may still read a bundle's earlier file. Any other stays, for the next rebuild.
      if (bundleRow(library, file.slice(0, 12))) discardFiles(library, [file]);
    }
  }
}

/** Makes library.db again from the bundles' files and whatever the old one still yields. */
export async function rebuildLibrary(context: EngineContext, watch: Watch): Promise<Rebuilt> {
  const { library } = context;
  const { root, database, bundles, incoming } = library.paths;
  if (!library.exists) throw new UserError(`There is no library in ${root} to rebuild.`);
  library.close();
  const found = namesIn(bundles).filter((file) => BUNDLE_FILE.test(file));
  const salvage = new Salvage(database);
  const workspace = createWorkspace(incoming);
  const fresh = new Library(workspace.folder);
  try {
    const kept = new Set<string>();
    const losses: string[] = [];
    const analysedAgain: string[] = [];
    for (const [id, file] of chooseFiles(library, salvage)) {
      const path = join(bundles, file);
      const saved = salvage.analysis(id);
      const read = saved ?? (await analyseAgain(context, path, watch));
      if (!read) {
        const name = salvage.summary(id)?.name;
        losses.push(`Bundle ${id}${name ? ` (${name})` : ''} could not be read: import its original again.`);
        continue;
      }
      const analysis = withIdentity(read, { ...(salvage.summary(id) ?? read.bundle), id });
      const storedBytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      recordBundle(fresh, { analysis, file, storedBytes, ...contentsOf(path, id) });
      kept.add(file);
      if (!saved) analysedAgain.push(id);
    }
    // An analysis that could not be read was made again, and may have other ids.
    salvage.copyInto(fresh, (id) => {
      if (isAnnotated(fresh, id)) followFindings(fresh, analysisOf(fresh, id), {});
    });
    refreshIndex(fresh);
    for (const [id, count] of salvage.stranded)
      losses.push(
        `The notes, pins, verdicts and decisions of bundle ${id} (${count} in all) are only in the old index.`,
      );
    const lost = ENTERED.flatMap(([table, words]) => (salvage.unreadable.has(table) ? words : [])).join(', ');
    if (lost) losses.push(`Some or all of these could not be recovered: ${lost}.`);
    if (salvage.unreadable.has('bundles'))
      losses.push('Some bundles may have lost their case, and the name that you gave them.');
    losses.push(...analysedAgain.flatMap((id) => leftBehindOf(fresh, id)));
    if (losses.length > 0 && existsSync(database)) losses.push(`The old index is kept in ${library.paths.backups}.`);
    // Files that were to go, but were in use, must not end up among the backups.
    const { trash } = salvage.files();
    const [discarded, others] = [found.filter((file) => trash.has(file)), found.filter((file) => !trash.has(file))];
    discardFiles(fresh, discarded);
    for (const open of [fresh, salvage, library]) open.close();
    await putInPlace(
      library,
      fresh.paths.database,
      others.filter((file) => !kept.has(file)),
    );
    return { bundles: kept.size, losses };
  } finally {
    fresh.close();
    salvage.close();
    workspace.release();
  }
}

export interface Rebuilt {
  bundles: number;
  /** What could not be brought back, each a sentence. */
  losses: string[];
}
