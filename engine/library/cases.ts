import { UserError } from '../model/index.ts';
import { replaceEntry } from './entries.ts';
import type { Library } from './library.ts';
import { mergeText } from './merge-text.ts';
import type { Case } from './types.ts';

const MAX_ID_LENGTH = 100;
const SELECT = 'SELECT id, customer, notes, resolution, created_at AS createdAt FROM cases';

export function checkedCaseId(text: string): string {
  const id = text.trim();
  if (id === '' || id.length > MAX_ID_LENGTH || /\p{Cc}/u.test(id)) {
    throw new UserError(`A case id is one line of 1 to ${MAX_ID_LENGTH} characters.`);
  }
  return id;
}

/** Newest first. */
export function listCases(library: Library): Case[] {
  return library.db.prepare<[], Case>(`${SELECT} ORDER BY created_at DESC, id`).all();
}

export function getCase(library: Library, id: string): Case | undefined {
  return library.db.prepare<[string], Case>(`${SELECT} WHERE id = ?`).get(id);
}

export function findCase(library: Library, id: string): Case {
  const found = getCase(library, id);
  if (!found) throw new UserError(`The library has no case "${id}".`);
  return found;
}

export function ensureCase(library: Library, id: string): void {
  if (!getCase(library, id)) saveCase(library, { id });
}

/** Creates the case if need be. A field that is left out keeps its value. */
export function saveCase(library: Library, change: Partial<Case> & { id: string }): Case {
  const id = checkedCaseId(change.id);
  return library.write((db) => {
    const before = getCase(library, id);
    const saved: Case = {
      id,
      customer: change.customer ?? before?.customer ?? '',
      notes: change.notes ?? before?.notes ?? '',
      resolution: change.resolution ?? before?.resolution ?? '',
      createdAt: before?.createdAt ?? change.createdAt ?? new Date().toISOString(),
    };
    db.prepare(
      `INSERT INTO cases VALUES (@id, @customer, @notes, @resolution, @createdAt)
       ON CONFLICT (id) DO UPDATE SET customer = @customer, notes = @notes, resolution = @resolution`,
    ).run(saved);
    const text = [`${id} ${saved.customer}`.trim(), saved.notes, saved.resolution].join('\n');
    replaceEntry(library, { caseId: id }, { kind: 'case', ref: '', text });
    return saved;
  });
}

/** Adds another case's text to that of the case with its id. Where both wrote something, both texts are kept. */
export function mergeCase(library: Library, other: Case): Case {
  const own = getCase(library, checkedCaseId(other.id));
  const customer = own?.customer || other.customer;
  const otherCustomer = other.customer && other.customer !== customer ? `Also filed under: ${other.customer}` : '';
  return saveCase(library, {
    ...other,
    customer,
    notes: [other.notes, otherCustomer].reduce(mergeText, own?.notes ?? ''),
    resolution: mergeText(own?.resolution ?? '', other.resolution),
  });
}

/** Its text and bundles go with it. A case that has the new id already takes them in only with `merge`. */
export function renameCase(library: Library, id: string, typed: string, merge = false): Case {
  const to = checkedCaseId(typed);
  findCase(library, id);
  return library.write((db) => {
    const old = findCase(library, id);
    if (to === id) return old;
    if (!merge && getCase(library, to))
      throw new UserError(`Case ${to} exists already: choose another id, or merge case ${id} into it with --merge.`);
    const renamed = mergeCase(library, { ...old, id: to });
    db.prepare('UPDATE bundles SET case_id = ? WHERE case_id = ?').run(to, id);
    deleteCase(library, id);
    return renamed;
  });
}

export function leftCase(bundle: string, caseId: string): string {
  return `Bundle ${bundle} was in case ${caseId}, and has left it. That case keeps its text; "bundlescope case add" puts the bundle back.`;
}

/** Its bundles stay, in no case. */
export function deleteCase(library: Library, id: string): void {
  findCase(library, id);
  library.write((db) => db.prepare('DELETE FROM cases WHERE id = ?').run(id));
}
