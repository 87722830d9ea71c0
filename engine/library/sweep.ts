import { existsSync, rmSync, truncateSync } from 'node:fs';
import { codeOf, isFull, UserError } from '../model/index.ts';
import type { Database } from '../store/sqlite.ts';
import { isBusy, patiently } from '../system/busy-files.ts';
import { namesIn } from '../system/disk.ts';
import { removeFromBackups } from './backups.ts';
import { bundleFile, type BundleRow } from './bundles.ts';
import type { Library } from './library.ts';
import { sweepWorkspaces } from './workspace.ts';

/** Values of `trash.scrub`: why the text of a file that goes must leave the index and the backups. */
const SCRUB = { deleted: 1, reduced: 2 };
const TRIED_AGAIN = 'Bundlescope tries again each time that it starts.';

const idOf = (file: string): string => file.slice(0, 12);

/** Finishes what a process that died had begun. What cannot be done now is left for the next start. Gives what the user must be told. */
export function sweep(library: Library, patienceMs?: number): string[] {
  try {
    sweepWorkspaces(library.paths.incoming, (token) => {
      // It may have died between the rename and the commit.
      for (const file of namesIn(library.paths.bundles).filter((name) => name.endsWith(`-${token}.db`))) {
        const listed = library.db.prepare('SELECT 1 FROM bundles WHERE file = ?').get(file);
        if (!listed) rmSync(bundleFile(library, { file }));
      }
    });
    if (existsSync(`${library.paths.database}-journal`)) dropJournal(library);
    if (!library.exists) return [];
    const { remarks, stuck } = emptyTrash(library, patienceMs);
    return [...remarks, ...stuck.values()];
  } catch {
    // A damaged or read-only library is reported by whatever needs it next.
    return [];
  }
}

/** A journal that was never synced needs no rollback, so SQLite leaves it there until the next write. */
function dropJournal(library: Library): void {
  library.write((db) => db.pragma(`user_version = ${Number(db.pragma('user_version', { simple: true }))}`));
}

/** Gives what the user must be told, and throws if any of their content stays. */
export function deleteBundles(library: Library, rows: BundleRow[]): string[] {
  const forget = (): void =>
    library.write((db) => {
      for (const { id } of rows) {
        db.prepare('INSERT OR IGNORE INTO trash SELECT file, 0 FROM bundles WHERE id = ?').run(id);
        markForScrub(db, id, SCRUB.deleted);
        db.prepare('DELETE FROM bundles WHERE id = ?').run(id);
      }
    });
  if (!hasRoomFor(forget)) {
    // Even a deletion needs room for its journal, so the files go first. Their rows then read as damaged bundles.
    for (const row of rows) destroy(bundleFile(library, row));
    if (!hasRoomFor(forget))
      throw new UserError(
        'The content was deleted, but the disk is still too full to delete its findings and notes: free some space and delete it again.',
      );
  }
  let remarks: string[] = [];
  let stuck = new Map<string, string>();
  if (hasRoomFor(() => ({ remarks, stuck } = emptyTrash(library)))) {
    const said = [...remarks, ...stuck.values()];
    if (![...stuck.keys()].some((file) => rows.some(({ id }) => id === idOf(file)))) return said;
    throw new UserError(['The findings and notes were deleted, but some other data was not.', ...said].join(' '));
  }
  return [
    "The disk is too full to clear the deleted text out of the library's index and backups. That is done at the next start with enough free space.",
  ];
}

function hasRoomFor(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (isFull(error)) return false;
    throw error;
  }
}

/** Also marks the bundle's earlier files, which stay in the trash for as long as another process has them open. */
function markForScrub(db: Database, id: string, why: number): void {
  db.prepare(`UPDATE trash SET scrub = ? WHERE file LIKE ? || '-%'`).run(why, id);
}

/** For a replaced file, some of whose text must not stay in the index or the backups. */
export function scrubLater(library: Library, file: string): void {
  library.write((db) => markForScrub(db, idOf(file), SCRUB.reduced));
}

/** Has the next sweep remove these files. */
export function discardFiles(library: Library, files: string[]): void {
  library.write((db) => {
    for (const file of files) db.prepare('INSERT OR IGNORE INTO trash VALUES (?, 0)').run(file);
  });
}

function removeUnlessBusy(path: string): boolean {
  try {
    rmSync(path, { force: true });
    return true;
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  }
}

/** Windows removes no file that another process has open, as a window has, but lets it be emptied. */
function destroy(path: string, patienceMs?: number): void {
  patiently(() => {
    if (removeUnlessBusy(path)) return;
    truncateSync(path);
    removeUnlessBusy(path);
  }, patienceMs);
}

/** `stuck` has a sentence for each file whose content had to go, and is still there. */
function emptyTrash(library: Library, patienceMs?: number): { remarks: string[]; stuck: Map<string, string> } {
  const trash = library.db.prepare<[], { file: string; scrub: number }>('SELECT file, scrub FROM trash').all();
  const stuck = new Map<string, string>();
  for (const { file, scrub } of trash) {
    const path = bundleFile(library, { file });
    try {
      // A file that was only replaced can wait for its reader to let go.
      if (scrub) destroy(path, patienceMs);
      else removeUnlessBusy(path);
    } catch (error) {
      const why = isBusy(error) ? 'another program has it open' : `it cannot be removed (${codeOf(error)})`;
      if (scrub) stuck.set(file, `The deleted content is still in ${path}, because ${why}. ${TRIED_AGAIN}`);
    }
  }
  if (trash.some(({ scrub }) => scrub)) scrubIndex(library);
  const bundlesOf = (why: number): string[] => trash.filter(({ scrub }) => scrub === why).map(({ file }) => idOf(file));
  const remarks = removeFromBackups(library, { deleted: bundlesOf(SCRUB.deleted), reduced: bundlesOf(SCRUB.reduced) });
  for (const { file, scrub } of trash.filter((row) => !stuck.has(row.file))) {
    const isGone = !existsSync(bundleFile(library, { file }));
    const change = isGone ? 'DELETE FROM trash' : 'UPDATE trash SET scrub = 0';
    if (isGone || scrub) library.write((db) => db.prepare(`${change} WHERE file = ?`).run(file));
  }
  return { remarks, stuck };
}

/** Deleted text lives on in old segments of the search index, and in the slack of pages. */
function scrubIndex(library: Library): void {
  library.write((db) => db.exec(`INSERT INTO entries_index (entries_index) VALUES ('rebuild')`));
  library.db.exec('VACUUM');
}
