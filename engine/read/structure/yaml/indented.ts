import type { FieldPath } from '../../../model/index.ts';
import { indentOf } from '../lines.ts';

const PLAIN_KEY = /^[\w./-]+$/;
const DASH = /^-(?: +|$)/;

/**
 * The index of the line that has a field, or the nearest enclosing one, in YAML that `regularAsJson` takes. There the
 * indentation alone tells it. Undefined where the path or the text needs a parser.
 */
export function indexByIndent(lines: readonly string[], path: FieldPath): number | undefined {
  let [found, from, to, column] = [0, 0, lines.length, indentOf(lines[0] ?? '')];
  const entryAt = (index: number): string => lines[index]?.slice(column) ?? '';
  for (const key of path) {
    if (!PLAIN_KEY.test(String(key))) return undefined;
    const isList = DASH.test(entryAt(from));
    const entries: number[] = [];
    for (let index = from; index < to; index++) {
      const isEntry = index === from || (indentOf(lines[index] ?? '') === column && entryAt(index) !== '');
      // A list may stand in the column of its key.
      if (isEntry && (isList || !DASH.test(entryAt(index)))) entries.push(index);
    }
    const written = [`${key}:`, `"${key}":`, `'${key}':`];
    const hasKey = (index: number): boolean => written.some((it) => `${entryAt(index)} `.startsWith(`${it} `));
    const position = isList ? (typeof key === 'number' ? key : -1) : entries.findLastIndex(hasKey);
    const start = entries[position];
    if (start === undefined) break;
    const entry = entryAt(start).trimEnd();
    [found, to] = [start, entries[position + 1] ?? to];
    if (entry === '-') return undefined;
    if (isList) [from, column] = [start, column + (DASH.exec(entry)?.[0].length ?? 0)];
    else if (!written.includes(entry)) break;
    else {
      for (from = start + 1; from < to && lines[from]?.trim() === '';) from++;
      if (from === to) break;
      column = indentOf(lines[from] ?? '');
    }
  }
  return found;
}
