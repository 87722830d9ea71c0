import type { Analysis, Unexplained } from '../model/index.ts';
import type { BundleRow } from './bundles.ts';
import { addEntries, type Entry, replaceEntry } from './entries.ts';
import type { Library } from './library.ts';

/** Stores an analysis whose list now has the patterns `found`. */
export function saveListedPatterns(library: Library, analysis: Analysis, found: Unexplained[]): void {
  const bundle = analysis.bundle.id;
  library.write((db) => {
    db.prepare('UPDATE analyses SET json = ? WHERE bundle_id = ?').run(JSON.stringify(analysis), bundle);
    for (const { id, pattern } of found) {
      db.prepare('INSERT OR IGNORE INTO patterns VALUES (?, ?)').run(bundle, id);
      db.prepare('DELETE FROM unlisted_patterns WHERE bundle_id = ? AND id = ?').run(bundle, id);
      replaceEntry(library, { bundle }, { kind: 'pattern', ref: id, text: pattern });
    }
  });
}

export function bundlesLackingPatterns(library: Library): string[] {
  return library.db.prepare<[], string>('SELECT id FROM bundles WHERE lacks_patterns AND damage IS NULL').pluck().all();
}

export function saveUnlistedPatterns(library: Library, { id: bundle, file }: BundleRow, entries: Entry[]): void {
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
