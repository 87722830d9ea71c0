import { join } from 'node:path';
import type { Analysis } from '../model/index.ts';
import { type Database, openDatabase } from '../store/sqlite.ts';
import { namesIn } from '../system/disk.ts';
import { analysisMaskedAgain, lineMaskedAgain, maskedAgain, traceMaskedAgain } from './masked-again.ts';
import { relabelMaskedPatterns } from './pattern-labels.ts';

/** Raise it in a release that masks more. Every library then has its stored text masked again, once. */
const MASKING_VERSION = 2;

const MASKS: Record<string, (text: string) => string> = {
  masked: maskedAgain,
  line_masked: lineMaskedAgain,
  analysis_masked: (json) => JSON.stringify(analysisMaskedAgain(JSON.parse(json) as Analysis)),
  trace_masked: (json) => JSON.stringify(traceMaskedAgain(JSON.parse(json) as object)),
};

/** Reports and screens show these texts as they are stored. By the format that first has them. */
const UPDATES = [
  `UPDATE analyses SET json = analysis_masked(json) WHERE json_type(iif(json_valid(json), json, '{}'), '$.findings') = 'array';
   UPDATE findings SET title = masked(title);
   UPDATE bundles SET headline = json_set(headline, '$.title', masked(headline ->> 'title')) WHERE json_valid(headline);
   UPDATE pins SET text = line_masked(text);
   UPDATE entries SET text = line_masked(text) WHERE kind IN ('finding', 'pattern') OR ref LIKE 'pin %';
   INSERT INTO entries_index (entries_index) VALUES ('rebuild');`,
  `UPDATE findings SET subject = masked(subject) WHERE subject IS NOT NULL;
   UPDATE own_findings SET lines = trace_masked(lines) WHERE json_valid(lines);
   UPDATE earlier_findings SET trace = trace_masked(trace) WHERE json_valid(trace);`,
];

export function isMaskedAsToday(db: Database): boolean {
  return Number(db.prepare(`SELECT json FROM settings WHERE key = 'masking'`).pluck().get()) >= MASKING_VERSION;
}

/** It is no migration, since a released one never changes and the masker does. It takes a library of any format. */
export function maskAgain(db: Database): void {
  for (const [name, mask] of Object.entries(MASKS)) db.function(name, mask);
  db.transaction(() => {
    if (isMaskedAsToday(db)) return;
    const format = db.pragma('user_version', { simple: true }) as number;
    db.exec(UPDATES.slice(0, format).join('\n'));
    relabelMaskedPatterns(db, format);
    // An earlier release may use a backup of its own format again, and store more.
    if (format > 1) db.prepare(`INSERT OR REPLACE INTO settings VALUES ('masking', ?)`).run(String(MASKING_VERSION));
  }).immediate();
}

export function maskBackups(folder: string): void {
  for (const name of namesIn(folder).filter((it) => /^library-.*\.db$/.test(it))) {
    let db: Database | undefined;
    try {
      db = openDatabase(join(folder, name), { fileMustExist: true });
      if (db.pragma('quick_check(1)', { simple: true }) !== 'ok' || isMaskedAsToday(db)) continue;
      maskAgain(db);
      db.exec('VACUUM');
    } catch {
      // A damaged one is kept for what may yet be recovered from it, which a write could destroy.
    } finally {
      db?.close();
    }
  }
}
