import { setImmediate } from 'node:timers/promises';
import { hasUnlistedPatterns, totalsOf } from '../diagnose/totals.ts';
import { unlistedAmong, unlistedPatterns } from '../diagnose/unlisted.ts';
import { type Analysis, UserError } from '../model/index.ts';
import type { BundleStore } from './bundle/store.ts';
import { analysisOf, bundleRow, type BundleRow } from './bundles.ts';
import { addEntries, type Entry, replaceEntry } from './entries.ts';
import { isFull } from './faults.ts';
import { codeOf } from './folder.ts';
import { isCorruption, type Library } from './library.ts';
import type { Shelf } from './shelf.ts';

/** How many patterns are read before the thread answers other calls. */
const PER_TURN = 200;

export const isPatternId = (id: string): boolean => /^[\da-f]{13}$/.test(id);

/** A pattern that has a note or verdict is listed, however little it stands out. This adds them to the stored `analysis`. */
export function listPatterns(library: Library, store: BundleStore, analysis: Analysis, ids: string[]): void {
  const bundle = analysis.bundle.id;
  const found = unlistedAmong(store, analysis, new Set(ids));
  if (found.length === 0) return;
  analysis.totals = totalsOf(analysis);
  analysis.unexplained.push(...found);
  library.write((db) => {
    db.prepare('UPDATE analyses SET json = ? WHERE bundle_id = ?').run(JSON.stringify(analysis), bundle);
    for (const { id, pattern } of found) {
      db.prepare('INSERT OR IGNORE INTO patterns VALUES (?, ?)').run(bundle, id);
      db.prepare('DELETE FROM unlisted_patterns WHERE bundle_id = ? AND id = ?').run(bundle, id);
      replaceEntry(library, { bundle }, { kind: 'pattern', ref: id, text: pattern });
    }
  });
}

async function entriesOf(shelf: Shelf, row: BundleRow): Promise<Entry[]> {
  const analysis = analysisOf(shelf.library, row.id);
  if (!hasUnlistedPatterns(analysis)) return [];
  const store = shelf.openStore(row);
  try {
    const entries: Entry[] = [];
    for (const { id, pattern } of unlistedPatterns(store, analysis))
      if (entries.push({ kind: 'pattern', ref: id, text: pattern }) % PER_TURN === 0) await setImmediate();
    return entries;
  } finally {
    store.close();
  }
}

function save(library: Library, { id: bundle, file }: BundleRow, entries: Entry[]): void {
  library.write((db) => {
    // Meanwhile it may have been indexed, analysed again or deleted.
    if (db.prepare('UPDATE bundles SET lacks_patterns = 0 WHERE file = ? AND lacks_patterns').run(file).changes === 0)
      return;
    const listed = new Set(db.prepare('SELECT id FROM patterns WHERE bundle_id = ?').pluck().all(bundle));
    const unlisted = entries.filter(({ ref }) => !listed.has(ref));
    const add = db.prepare('INSERT INTO unlisted_patterns VALUES (?, ?)');
    for (const { ref } of unlisted) add.run(bundle, ref);
    addEntries(library, { bundle }, unlisted);
  });
}

/**
 * Indexes the patterns that diagnoses have no room for. It is left until a search needs them, to spare each import.
 * With `besides`, only those of other cases than that bundle's.
 */
export async function indexPatterns(shelf: Shelf, besides?: BundleRow): Promise<void> {
  const { library } = shelf;
  const lacking = library.db.prepare<[], string>('SELECT id FROM bundles WHERE lacks_patterns AND damage IS NULL');
  for (const id of lacking.pluck().all()) {
    const row = bundleRow(library, id);
    if (!row || (besides && (row.caseId === null || row.caseId === besides.caseId))) continue;
    try {
      save(library, row, await entriesOf(shelf, row));
    } catch (error) {
      // A damaged bundle, or a library that takes no more, does not stop a search of the rest.
      if (isFull(error) || codeOf(error).startsWith('SQLITE_READONLY')) return;
      if (!(error instanceof UserError) && !isCorruption(error)) throw error;
    }
  }
}
