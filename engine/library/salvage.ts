import { existsSync } from 'node:fs';
import { type Analysis, type BundleSummary, UserError } from '../model/index.ts';
import { checkedVersion } from '../store/migrate.ts';
import { type Database, openDatabase } from '../store/sqlite.ts';
import { indexFindings } from './analysis-rows.ts';
import { addNote, setPin, setVerdict } from './annotations.ts';
import { restoreArticle } from './articles.ts';
import { analysisOf, assignCase, bundleRows } from './bundles.ts';
import { saveCase } from './cases.ts';
import { decisionsOf, ownFindingOf, type OwnRow, putDecision, putOwnFinding } from './decisions/store.ts';
import type { Decision } from './decisions/types.ts';
import { checkedFinding } from './decisions/words.ts';
import type { Library } from './library.ts';
import { analysisMaskedAgain, lineMaskedAgain } from './masked-again.ts';
import { isMaskedAsToday } from './masking.ts';
import { readableRows } from './readable-rows.ts';
import { LIBRARY_MIGRATIONS } from './schema.ts';
import type { Note, Pin, UserVerdict } from './types.ts';

type Row = Record<string, string>;

/** Whatever can still be read from a library.db that may be damaged anywhere. */
export class Salvage {
  /** The tables that could not be read to their end. */
  readonly unreadable = new Set<string>();
  /** For each bundle that did not come back, how many notes, pins, verdicts and decisions it had. */
  readonly stranded = new Map<string, number>();
  readonly #db: Database | undefined;
  readonly #format: number | undefined;

  constructor(file: string) {
    if (!existsSync(file)) return;
    this.#db = openDatabase(file, { fileMustExist: true });
    try {
      this.#format = checkedVersion(this.#db, LIBRARY_MIGRATIONS);
    } catch (error) {
      if (!(error instanceof UserError)) return;
      this.#db.close();
      throw error;
    }
  }

  /** Each bundle's file by its id, and the files that were to be deleted. */
  files(): { listed: Map<string, string | undefined>; trash: Set<string | undefined> } {
    return {
      listed: new Map(this.#rows('bundles').map(({ id = '', file }) => [id, file])),
      trash: new Set(this.#rows('trash').map(({ file }) => file)),
    };
  }

  analysis(id: string): Analysis | undefined {
    const analysis = this.#json('SELECT json FROM analyses WHERE bundle_id = ?', id) as Analysis | undefined;
    return analysis && !this.#isMaskedAsToday() ? analysisMaskedAgain(analysis) : analysis;
  }

  summary(id: string): BundleSummary | undefined {
    return this.#json('SELECT summary FROM bundles WHERE id = ?', id) as BundleSummary | undefined;
  }

  /** Copies what people entered, for the bundles that `fresh` has. */
  copyInto(fresh: Library, carryOver: (bundle: string) => void): void {
    fresh.write((db) => {
      const ids = new Set<string | undefined>(bundleRows(fresh).map(({ id }) => id));
      for (const { id = '', created_at: createdAt, ...fields } of this.#rows('cases')) {
        this.#attempt('cases', () => saveCase(fresh, { ...fields, id, createdAt }));
      }
      for (const { id = '', case_id: caseId, imported_at: importedAt, parts } of this.#rows('bundles')) {
        this.#attempt('bundles', () => {
          assignCase(fresh, id, caseId ?? null);
          db.prepare('UPDATE bundles SET imported_at = ?, parts = coalesce(parts, ?) WHERE id = ?').run(
            importedAt,
            parts ?? null,
            id,
          );
        });
      }
      const copy = <T>(table: string, add: (bundle: string, fields: T) => unknown): void => {
        for (const { bundle_id: bundle = '', created_at: createdAt, ...fields } of this.#rows(table)) {
          if (ids.has(bundle)) this.#attempt(table, () => add(bundle, { ...fields, createdAt } as T));
          else this.stranded.set(bundle, (this.stranded.get(bundle) ?? 0) + 1);
        }
      };
      copy<Note & { edits?: string }>('notes', (bundle, note) =>
        addNote(fresh, bundle, { ...note, edits: JSON.parse(note.edits ?? '[]') as string[] }),
      );
      copy<Pin>('pins', (bundle, pin) => setPin(fresh, bundle, { ...pin, text: lineMaskedAgain(pin.text) }));
      copy<UserVerdict>('verdicts', (bundle, verdict) => setVerdict(fresh, bundle, verdict));
      copy<OwnRow & { edits: string }>('own_findings', (bundle, row) => {
        const own = checkedFinding(ownFindingOf(row));
        const lines = own.lines.map((it) => ({ ...it, text: lineMaskedAgain(it.text) }));
        putOwnFinding(fresh, bundle, { ...own, lines }, JSON.parse(row.edits) as string[]);
      });
      copy<Decision>('decisions', (bundle, decision) => putDecision(fresh, bundle, decision));
      for (const table of [
        'earlier_findings',
        'removals',
        'pseudonyms',
        'pseudonym_counters',
        'redaction_terms',
        'settings',
      ]) {
        for (const row of this.#rows(table)) {
          const values = Object.values(row);
          const insert = `INSERT OR IGNORE INTO ${table} VALUES (${values.map(() => '?').join()})`;
          if (!row.bundle_id || ids.has(row.bundle_id)) this.#attempt(table, () => db.prepare(insert).run(values));
        }
      }
      for (const row of this.#rows('articles')) this.#attempt('articles', () => restoreArticle(fresh, row));
      for (const id of ids) {
        if (id) this.#attempt('earlier_findings', () => carryOver(id));
        if (id && Object.values(decisionsOf(fresh, id)).flat().length > 0) indexFindings(fresh, analysisOf(fresh, id));
      }
    });
  }

  close(): void {
    this.#db?.close();
  }

  #isMaskedAsToday(): boolean {
    try {
      return this.#db !== undefined && isMaskedAsToday(this.#db);
    } catch {
      return false;
    }
  }

  #json(query: string, id: string): unknown {
    try {
      return JSON.parse(this.#db?.prepare<[string], string>(query).pluck().get(id) ?? '');
    } catch {
      return undefined;
    }
  }

  #rows(table: string): Row[] {
    // A table that its format never had is no loss.
    if (this.#format === 1 && !LIBRARY_MIGRATIONS[0]?.includes(`TABLE ${table} (`)) return [];
    const read = this.#db && readableRows<Row>(this.#db, table);
    if (!read?.isWhole) this.unreadable.add(table);
    return read?.rows ?? [];
  }

  #attempt(table: string, work: () => unknown): void {
    try {
      work();
    } catch {
      this.unreadable.add(table);
    }
  }
}
