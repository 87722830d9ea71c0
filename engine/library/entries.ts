import type { Total } from '../model/index.ts';
import type { Library } from './library.ts';
import { lineMaskedAgain } from './masked-again.ts';
import type { LibraryHit, LibraryHitKind, LibraryHits } from './types.ts';

/** A text that a search of the library can find. `ref` names the finding, pattern or note that it came from. */
export interface Entry {
  kind: LibraryHitKind;
  ref: string;
  text: string;
}

type Owner = { bundle: string } | { caseId: string };

const KINDS: LibraryHitKind[] = ['case', 'bundle', 'finding', 'note', 'article', 'pattern', 'resource'];
const HITS_PER_KIND = 50;
/** Resource names are many to an entry, so each must be read to be counted. */
const NAMES_COUNTED = 1000;
const EXCERPT_LENGTH = 200;

export function addEntries(library: Library, owner: Owner, entries: Entry[]): void {
  const owners = 'bundle' in owner ? [owner.bundle, null] : [null, owner.caseId];
  library.write((db) => {
    const add = db.prepare('INSERT INTO entries (bundle_id, case_id, kind, ref, text) VALUES (?, ?, ?, ?, ?)');
    for (const { kind, ref, text } of entries) add.run(...owners, kind, ref, text);
  });
}

/** An empty text removes the entry. */
export function replaceEntry(library: Library, owner: Owner, entry: Entry): void {
  const [column, id] = 'bundle' in owner ? ['bundle_id', owner.bundle] : ['case_id', owner.caseId];
  library.write((db) => {
    db.prepare(`DELETE FROM entries WHERE ${column} = ? AND kind = ? AND ref = ?`).run(id, entry.kind, entry.ref);
    if (entry.text.trim() !== '') addEntries(library, owner, [entry]);
  });
}

interface Match extends Entry {
  bundle: string | null;
  bundleName: string | null;
  caseId: string | null;
  isUnlisted: number;
}

const wordsOf = (text: string): string[] => text.split(/\s+/).map(tokensOf).filter(Boolean);

/** What asks the index for the entries of a kind that hold every word. Undefined where there is no word. */
export function queryOf(kind: LibraryHitKind, text: string): string | undefined {
  // One or two letters start too many words to be looked up quickly, so they must match whole.
  const phrases = wordsOf(text).map((word) => `"${word}"${/\S{3}$/.test(word) ? '*' : ''}`);
  return phrases.length > 0 ? `kind:${kind} AND text:(${phrases.join(' ')})` : undefined;
}

/** Finds entries that hold every word, each as the start of a word. Newest first within each kind. */
export function searchEntries(library: Library, text: string): LibraryHits {
  const words = wordsOf(text);
  if (words.length === 0) return { hits: [], more: false, totals: {} };
  // Most of the cost is in gathering the words that start alike, so that is done once for each kind that has entries.
  const matches = library.db.prepare<[string], string>(
    'SELECT json_group_array(rowid) FROM entries_index WHERE entries_index MATCH ?',
  );
  const anyOf = library.db.prepare<[string]>('SELECT 1 FROM entries_index WHERE entries_index MATCH ? LIMIT 1');
  const entry = library.db.prepare<[number], Match>(
    `SELECT e.kind, e.ref, e.text, e.bundle_id AS bundle, b.summary ->> 'name' AS bundleName,
       coalesce(e.case_id, b.case_id) AS caseId,
       e.kind = 'pattern' AND EXISTS (SELECT 1 FROM unlisted_patterns WHERE bundle_id = e.bundle_id AND id = e.ref) AS isUnlisted
     FROM entries AS e LEFT JOIN bundles AS b ON b.id = e.bundle_id WHERE e.id = ?`,
  );
  const search = (kind: LibraryHitKind): { kind: LibraryHitKind; hits: LibraryHit[]; total: Total } => {
    const found = anyOf.get(`kind:${kind}`) ? matches.pluck().get(queryOf(kind, text) ?? '') : undefined;
    const ids = (JSON.parse(found ?? '[]') as number[]).sort((a, b) => b - a);
    const limit = kind === 'resource' ? NAMES_COUNTED : HITS_PER_KIND;
    const hits: LibraryHit[] = [];
    for (const id of ids) {
      const match = entry.get(id);
      if (match && hits.push(...hitsOf(match, words)) > limit) break;
    }
    const total: Total =
      hits.length <= limit || kind === 'resource'
        ? { count: Math.min(hits.length, limit), exact: hits.length <= limit }
        : { count: ids.length, exact: true };
    return { kind, hits: hits.slice(0, HITS_PER_KIND), total };
  };
  const byKind = library.db.transaction(() => KINDS.map(search))();
  return {
    hits: byKind.flatMap(({ hits }) => hits),
    more: byKind.some(({ total }) => total.count > HITS_PER_KIND),
    totals: Object.fromEntries(byKind.flatMap(({ kind, total }) => (total.count > 0 ? [[kind, total]] : []))),
  };
}

/** Letters and digits alone, as the index sees them. This also keeps query syntax out of a search. */
function tokensOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join(' ');
}

/** An entry has hundreds of names, and most are ruled out before they are cut apart, let alone into tokens. */
function namesHolding(text: string, parts: string[]): string[] {
  const [lower, [longest = '']] = [text.toLowerCase(), parts.toSorted((a, b) => b.length - a.length)];
  const holding = new Set<string>();
  for (let at = lower.indexOf(longest); at !== -1; at = lower.indexOf(longest, at + longest.length)) {
    const end = lower.indexOf('\n', at);
    const name = lower.slice(lower.lastIndexOf('\n', at) + 1, end === -1 ? undefined : end);
    if (parts.every((part) => name.includes(part))) holding.add(name);
  }
  return holding.size === 0 ? [] : text.split('\n').filter((name) => holding.has(name.toLowerCase()));
}

function hitsOf({ text, isUnlisted, ...match }: Match, words: string[]): LibraryHit[] {
  const scoreOf = (line: string): number => {
    const tokens = ` ${tokensOf(line)}`;
    return words.filter((word) => tokens.includes(` ${word}`)).length;
  };
  if (match.kind === 'resource') {
    return namesHolding(
      text,
      words.flatMap((word) => word.split(' ')),
    )
      .filter((line) => scoreOf(line) === words.length)
      .map((title) => ({ ...match, title, excerpt: '' }));
  }
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const scores = lines.map(scoreOf);
  const best = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0));
  // An article is stored as it was written, and every other entry was masked before.
  const line = match.kind === 'article' ? lineMaskedAgain(lines[best] ?? '') : (lines[best] ?? '');
  const excerpt = best > 0 ? around(line, words) : '';
  return [{ ...match, title: around(lines[0] ?? '', words), excerpt, ...(isUnlisted === 1 && { unlisted: true }) }];
}

function around(line: string, words: string[]): string {
  if (line.length <= EXCERPT_LENGTH) return line;
  const places = words.map((word) => line.toLowerCase().indexOf(word.split(' ')[0] ?? ''));
  const start = Math.max(0, (places.find((place) => place >= 0) ?? 0) - EXCERPT_LENGTH / 4);
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}
