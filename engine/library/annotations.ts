import { UserError } from '../model/index.ts';
import { replaceEntry } from './entries.ts';
import type { Library } from './library.ts';
import { digestOf, MARKS, recordRemoval } from './removals.ts';
import type { Annotations, Note, Pin, UserVerdict, WrittenOn } from './types.ts';

/** A time is given only when an annotation comes from another library. */
type New<T extends { createdAt: string }> = Omit<T, 'id' | 'createdAt'> & { createdAt?: string };

/** Adds what it was written on to a note or verdict whose id the latest analysis lacks. */
function placed<T extends Note | UserVerdict>(library: Library, bundle: string, annotations: T[]): T[] {
  const query = library.db.prepare<[object], Omit<WrittenOn, 'successors'> & { successors: string | null }>(
    `SELECT trace ->> 'rule' AS rule, trace ->> 'title' AS title, successors
     FROM (SELECT 1) LEFT JOIN earlier_findings ON bundle_id = @bundle AND id = @about
     WHERE NOT EXISTS (SELECT 1 FROM findings WHERE bundle_id = @bundle AND id = @about)
       AND NOT EXISTS (SELECT 1 FROM patterns WHERE bundle_id = @bundle AND id = @about)`,
  );
  return annotations.map((it) => {
    const row = it.about === null ? undefined : query.get({ bundle, about: it.about });
    return row ? { ...it, writtenOn: { ...row, successors: JSON.parse(row.successors ?? '[]') as string[] } } : it;
  });
}

/** What the engineer added to a bundle, oldest first. */
export function annotationsOf(library: Library, bundle: string): Annotations {
  const rows = <Row>(columns: string, table: string): Row[] =>
    library.db
      .prepare<[string], Row>(
        `SELECT ${columns}, created_at AS createdAt FROM ${table} WHERE bundle_id = ? ORDER BY created_at, rowid`,
      )
      .all(bundle);
  return {
    notes: placed(library, bundle, rows<Note>('id, about, text', 'notes')),
    pins: rows<Pin>('file, line, text, comment', 'pins'),
    verdicts: placed(library, bundle, rows<UserVerdict>('about, verdict, reason', 'verdicts')),
  };
}

/** Pins and verdicts are searched as notes. */
function index(library: Library, bundle: string, ref: string, text: string): void {
  replaceEntry(library, { bundle }, { kind: 'note', ref, text });
}

const timeOf = ({ createdAt }: { createdAt?: string }): string => createdAt ?? new Date().toISOString();

/** A digest of each text that a note had before. */
export function editsOf(library: Library, id: number): string[] {
  const json = library.db.prepare<[number], string>('SELECT edits FROM notes WHERE id = ?').pluck().get(id);
  return JSON.parse(json ?? '[]') as string[];
}

export function addNote(library: Library, bundle: string, note: New<Note> & { edits?: string[] }): Note {
  const { about, text, edits = [] } = note;
  return library.write((db) => {
    // Other libraries know a note by its time, so no two new ones share it.
    const isTaken = db.prepare('SELECT 1 FROM notes WHERE bundle_id = ? AND created_at = ?');
    let createdAt = timeOf(note);
    if (note.createdAt === undefined)
      while (isTaken.get(bundle, createdAt)) createdAt = new Date(Date.parse(createdAt) + 1).toISOString();
    const insert = db.prepare('INSERT INTO notes (bundle_id, about, text, created_at, edits) VALUES (?, ?, ?, ?, ?)');
    const id = Number(insert.run(bundle, about, text, createdAt, JSON.stringify(edits)).lastInsertRowid);
    index(library, bundle, `note ${id}`, text);
    return { id, about, text, createdAt };
  });
}

/** A null text removes the note. `seen` are the digests of the texts that it had in another library. */
export function changeNote(
  library: Library,
  bundle: string,
  id: number,
  text: string | null,
  seen: string[] = [],
): void {
  library.write((db) => {
    const note = annotationsOf(library, bundle).notes.find((it) => it.id === id);
    if (note === undefined) throw new UserError(`Bundle ${bundle} has no note ${id}.`);
    const before = note.text;
    const own = [...editsOf(library, id), ...(before === text ? [] : [digestOf(before)])];
    const edits = JSON.stringify([...own, ...seen.filter((it) => !own.includes(it))]);
    if (text === null) {
      db.prepare('DELETE FROM notes WHERE id = ?').run(id);
      recordRemoval(
        library,
        bundle,
        own.map((digest) => MARKS.note(note, digest)),
      );
    } else db.prepare('UPDATE notes SET text = ?, edits = ? WHERE id = ?').run(text, edits, id);
    index(library, bundle, `note ${id}`, text ?? '');
  });
}

export function setPin(library: Library, bundle: string, pin: New<Pin>): void {
  const { file, line, text, comment } = pin;
  library.write((db) => {
    db.prepare(
      'INSERT INTO pins VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text, comment = excluded.comment',
    ).run(bundle, file, line, text, comment, timeOf(pin));
    index(library, bundle, `pin ${file}:${line}`, `${comment}\n${text}`);
  });
}

export function removePin(library: Library, bundle: string, file: string, line: number): void {
  library.write((db) => {
    const pin = annotationsOf(library, bundle).pins.find((it) => it.file === file && it.line === line);
    if (!pin) throw new UserError(`Line ${line} of ${file} is not pinned.`);
    db.prepare('DELETE FROM pins WHERE bundle_id = ? AND file = ? AND line = ?').run(bundle, file, line);
    recordRemoval(library, bundle, [MARKS.pin(pin)]);
    index(library, bundle, `pin ${file}:${line}`, '');
  });
}

export function setVerdict(library: Library, bundle: string, decided: New<UserVerdict>): void {
  const { about, verdict, reason } = decided;
  library.write((db) => {
    db.prepare('INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?)').run(
      bundle,
      about,
      verdict,
      reason,
      timeOf(decided),
    );
    index(library, bundle, `verdict ${about}`, reason);
  });
}

export function clearVerdict(library: Library, bundle: string, about: string): void {
  library.write((db) => {
    const given = annotationsOf(library, bundle).verdicts.filter((it) => it.about === about);
    recordRemoval(library, bundle, given.map(MARKS.verdict));
    db.prepare('DELETE FROM verdicts WHERE bundle_id = ? AND about = ?').run(bundle, about);
    index(library, bundle, `verdict ${about}`, '');
  });
}

export function moveNotes(library: Library, bundle: string, from: string, to: string | null): void {
  library.write((db) =>
    db.prepare('UPDATE notes SET about = ? WHERE bundle_id = ? AND about = ?').run(to, bundle, from),
  );
}

/** Never over another verdict. Tells whether one was moved. */
export function moveVerdict(library: Library, bundle: string, from: string, to: string): boolean {
  return library.write((db) => {
    const reason = db
      .prepare<string[], string>(
        'UPDATE OR IGNORE verdicts SET about = ? WHERE bundle_id = ? AND about = ? RETURNING reason',
      )
      .pluck()
      .get(to, bundle, from);
    if (reason === undefined) return false;
    index(library, bundle, `verdict ${from}`, '');
    index(library, bundle, `verdict ${to}`, reason);
    return true;
  });
}

/** For a line that the bundle no longer holds. */
export function pinAsText({ file, line, text, comment }: Pin): string {
  return [comment, `Pinned at ${file}:${line}, which was removed from the bundle:`, text].filter(Boolean).join('\n');
}

export function turnPinIntoNote(library: Library, bundle: string, pin: Pin): void {
  library.write(() => {
    addNote(library, bundle, { about: null, text: pinAsText(pin) });
    removePin(library, bundle, pin.file, pin.line);
  });
}
