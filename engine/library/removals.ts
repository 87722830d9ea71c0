import { createHash } from 'node:crypto';
import type { Decision, OwnFinding } from './decisions/types.ts';
import type { Library } from './library.ts';
import type { Note, Pin, UserVerdict } from './types.ts';

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** A finding's paths and masks may differ between libraries, so they are no part of its version. */
export function versionOf({ title, cause, impact, severity, confidence, state, steps, lines }: OwnFinding): string {
  return digestOf(
    JSON.stringify([title, cause, impact, severity, confidence, state, steps, lines.map((it) => it.line)]),
  );
}

export const notImported = (bundle: string, what: string): string =>
  `You removed this from bundle ${bundle}, so it was not imported: ${what}`;

/** What a removed thing is known by in any library. One that was since changed there has another mark. */
export const MARKS = {
  note: ({ createdAt }: Pick<Note, 'createdAt'>, digest: string): string => `note ${createdAt} ${digest}`,
  pin: ({ createdAt, line, comment }: Pin): string => `pin ${createdAt} ${line} ${digestOf(comment)}`,
  verdict: ({ createdAt, verdict, reason }: UserVerdict): string => `${verdict} ${createdAt} ${digestOf(reason)}`,
  ownFinding: ({ id }: OwnFinding, version: string): string => `finding ${id} ${version}`,
  decision: ({ kind, createdAt }: Pick<Decision, 'kind' | 'createdAt'>): string => `${kind} ${createdAt}`,
  input: ({ sha256 }: { sha256: string }): string => `input ${sha256}`,
};

export function recordRemoval(library: Library, bundle: string, marks: string[]): void {
  library.write((db) => {
    for (const mark of marks) db.prepare('INSERT OR IGNORE INTO removals VALUES (?, ?)').run(bundle, mark);
  });
}

export function removalsOf(library: Library, bundle: string): Set<string> {
  const query = library.db.prepare<[string], string>('SELECT mark FROM removals WHERE bundle_id = ?');
  return new Set(query.pluck().all(bundle));
}
