import { isLoneRecord } from './lone-record.ts';
import { type Masker, maskSecrets } from './secrets.ts';
import type { Source } from './sources.ts';
import { maskSpans } from './spans.ts';

interface Lines {
  lineCount: number;
  /** From 1. */
  line(number: number): string;
}

/** Lines that are always looked at on each side, and how many more while they may be a key or wrapped. */
const NEIGHBOURS = 8;
const KEY_LINES = 200;
/** How far to look for the keys that enclose a line, and how many fields to take at each level. */
const OUTLINE_LINES = 3000;
const SIBLINGS = 8;
const CONTEXT_WIDTH = 1000;

function indentOf(line: string): number {
  return line.trim() === '' ? Infinity : (/^ *(?:- )?/.exec(line)?.[0].length ?? 0);
}

/** The lines on one side that can change what a line means, nearest first: its neighbours, then the outline around it. */
function contextFrom(file: Lines, edge: number, step: 1 | -1, indent: number): string[] {
  const context: string[] = [];
  let level = indent;
  let siblings = 0;
  let inKey = true;
  let width = file.line(edge).length;
  for (let distance = 1; distance <= OUTLINE_LINES; distance++) {
    const number = edge + distance * step;
    if (number < 1 || number > file.lineCount) break;
    const line = file.line(number).slice(0, CONTEXT_WIDTH);
    const isNear: boolean = distance <= NEIGHBOURS || (inKey && distance <= KEY_LINES);
    const isRow = line.length === width && width < CONTEXT_WIDTH && line.slice(0, 8) !== context.at(-1)?.slice(0, 8);
    inKey = isNear && (isRow || /[A-Za-z\d+/]{60}/.test(line.slice(-90)));
    width = line.length;
    const own = indentOf(line);
    if (own < level) [level, siblings] = [own, 0];
    const isOutline = own === level && ++siblings <= SIBLINGS;
    if (isNear || isOutline) context.push(line);
    else if (level === 0 && siblings > SIBLINGS) break;
  }
  return context;
}

/** Lines `from` to `to`, 1-based and inclusive, with their secrets as the lines around them show them. */
export function sourceAt(file: Lines, from: number, to: number, { find }: Masker): Source | null {
  const [first, last] = [Math.max(1, from), Math.min(to, file.lineCount)];
  if (last < first) return null;
  const lines = Array.from({ length: last - first + 1 }, (_, index) => file.line(first + index));
  const above = contextFrom(file, first, -1, indentOf(lines[0] ?? '')).reverse();
  const below = contextFrom(file, last, 1, indentOf(lines.at(-1) ?? ''));
  // Most cited lines lie among records that can change nothing, and searching those would take most of a diagnosis's time.
  if ([lines, above, below].every((part) => part.every(isLoneRecord))) above.length = below.length = 0;
  const [before, text] = [[...above, ''].join('\n'), lines.join('\n')];
  const secrets = find(`${before}${text}\n${below.join('\n')}`)
    .map(({ start, end }) => ({
      start: Math.max(0, start - before.length),
      end: Math.min(text.length, end - before.length),
    }))
    .filter(({ start, end }) => start < end);
  return { text, secrets };
}

/** Those lines, masked. Pass a bundle's masker to have its known secrets masked too. */
export function maskLines(file: Lines, from: number, to: number, masker = maskSecrets): string[] {
  const source = sourceAt(file, from, to, masker);
  return source ? maskSpans(source.text, source.secrets).split('\n') : [];
}
