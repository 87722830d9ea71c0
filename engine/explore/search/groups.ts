/** A quotation, an escape, a class, or a parenthesis that opens a group. */
const TOKEN = /\\Q.*?(?:\\E|$)|\\.|\[(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]|(\((?:\?P?<(?![=!])([^>]+)>|(?!\?)))/gs;

/** The name of each capturing group of a valid pattern, in JavaScript's syntax or RE2's. Null for one that has none. */
export function groupsOf(pattern: string): (string | null)[] {
  return [...pattern.matchAll(TOKEN)].filter(([, opening]) => opening).map(([, , name]) => name ?? null);
}
