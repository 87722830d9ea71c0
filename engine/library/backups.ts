import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from '../store/migrate.ts';
import { type Database, openDatabase } from '../store/sqlite.ts';
import { removePatiently, renamePatiently } from '../system/busy-files.ts';
import { namesIn, syncFile } from '../system/disk.ts';
import { isCorruption, type Library } from './library.ts';
import { readableRows } from './readable-rows.ts';
import { LIBRARY_MIGRATIONS } from './schema.ts';

type Row = Record<string, unknown>;

/** The bundles whose text is to leave the backups. */
interface Removed {
  deleted: string[];
  /** These have lost a late file. What the engineer wrote on them stays, and a rebuild analyses them again. */
  reduced: string[];
}

const ANALYSED = new Set(['analyses', 'findings', 'patterns', 'unlisted_patterns', 'entries']);

function keptOf(row: Row, table: string, { deleted, reduced }: Removed): Row | null {
  const bundle = String(table === 'bundles' ? row.id : row.bundle_id);
  if (deleted.includes(bundle)) return null;
  if (!reduced.includes(bundle)) return row;
  if (table === 'bundles') return { ...row, headline: null };
  return ANALYSED.has(table) && row.kind !== 'note' ? null : row;
}

/** The search index fills itself from `entries`. */
const TABLES = `SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'`;

/** Zero where the file is no library, or too damaged to tell. */
function versionOf(db: Database): number {
  try {
    db.prepare('SELECT 1 FROM bundles, cases');
    return db.pragma('user_version', { simple: true }) as number;
  } catch (error) {
    if (isCorruption(error) || /no such table/.test(String(error))) return 0;
    throw error;
  }
}

/** A backup is often of a damaged index, in which nothing can be deleted. Tells whether all could be read. */
function copyRows(from: Database, file: string, version: number, removed: Removed): boolean {
  const to = openDatabase(file);
  try {
    chmodSync(file, 0o600);
    to.exec('PRAGMA foreign_keys = OFF; PRAGMA journal_mode = MEMORY');
    migrate(to, LIBRARY_MIGRATIONS.slice(0, version));
    const copy = (table: string): boolean => {
      const { rows, isWhole } = readableRows<Row>(from, table);
      for (const row of rows.map((it) => keptOf(it, table, removed)).filter((it) => it !== null)) {
        const names = Object.keys(row);
        const columns = names.map((name) => `"${name}"`).join();
        to.prepare(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${names.map(() => '?').join()})`).run(
          Object.values(row),
        );
      }
      return isWhole;
    };
    return to.transaction(() => to.prepare<[], string>(TABLES).pluck().all().map(copy).every(Boolean))();
  } finally {
    to.close();
  }
}

/** Gives a remark if more went than the bundles. */
function rewrite(file: string, name: string, removed: Removed): string[] {
  const partial = `${file}.partial`;
  const db = openDatabase(file, { readonly: true });
  try {
    const version = versionOf(db);
    if (version === 0) {
      db.close();
      if (!name.startsWith('library-')) return [];
      removePatiently(file);
      return [`The backup ${name} was removed: it contained deleted text, and nothing else in it could be read.`];
    }
    removePatiently(partial);
    const isWhole = copyRows(db, partial, version, removed);
    db.close();
    syncFile(partial);
    renamePatiently(partial, file);
    return isWhole ? [] : [`The backup ${name} now contains only the part that could be read.`];
  } finally {
    db.close();
    removePatiently(partial);
  }
}

/** Takes deleted bundles and late files out of every backup, and leaves the rest. Gives what the user must be told. */
export function removeFromBackups({ paths }: Library, removed: Removed): string[] {
  const bundles = [...removed.deleted, ...removed.reduced];
  if (bundles.length === 0) return [];
  return namesIn(paths.backups).flatMap((name) => {
    const file = join(paths.backups, name);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    if (/^[0-9a-f]{12}-[0-9a-f]{16}\.db$/.test(name)) {
      if (bundles.includes(name.slice(0, 12))) removePatiently(file);
      return [];
    }
    const content = readFileSync(file);
    return bundles.some((id) => content.includes(id)) ? rewrite(file, name, removed) : [];
  });
}
