import { sentPathOf } from '../../model/index.ts';
import { stampOf } from '../logs/records.ts';
import type { TextFile } from '../reader.ts';

/** What a collector gathers comes from no terminal, so in a folder or an archive only a short text may be a paste. */
const MAX_LINES = 300;
const [MIN_WIDTH, MAX_WIDTH] = [72, 2000];
/** Lines that start alike for this long are repeats of one message, however equal their lengths. */
const OPENING = 12;
const ENDING = 20;
const RULE = /^[+|=─-][\s+|=─-]{20,}$/;
const BORDERED = /^│ ?(.*?) ?│$/;
/** How a sentence or an indented line starts. A wrap falls before one now and then, but not each time. */
const FRESH_START = /^(?:[A-Z][a-z]+[ :]|[A-Z]{4,}[ :]| {2}|\t|[$#] )/;

const openingOf = (row: string): string => row.slice(0, OPENING).replace(/\d/g, '0');
const cellStartsOf = (row: string): number[] => [...row.matchAll(/(?<=\S {2,}| [|│] )\S/g)].map(({ index }) => index);

/** The rows of a table are often padded to one length. */
function sharesColumns(above: string, row: string): boolean {
  const starts = new Set(cellStartsOf(above));
  return cellStartsOf(row).filter((start) => starts.has(start)).length >= 2 || RULE.test(above) || RULE.test(row);
}

/**
 * Whether these full rows, each with the row after it, were cut by a terminal and are not of one length by chance.
 * It takes two that are unfinished and end differently, since one message comes back behind other prefixes.
 */
function showsWidth(cuts: readonly string[][]): boolean {
  const unfinished = cuts.filter(([row = '']) => !/["}]$/.test(row));
  const endings = new Set(unfinished.map(([row = '']) => row.replace(/[\da-f]/g, '').slice(-ENDING)));
  return endings.size >= 2 && unfinished.some(([, next = '']) => !FRESH_START.test(next));
}

/**
 * A stretch of text as it was before a terminal wrapped it: each whole line stands where it starts, and the
 * lines that it took up are empty. Undefined when nothing was wrapped.
 */
export function unwrapped(file: TextFile, { line, endLine }: { line: number; endLine: number }): TextFile | undefined {
  if (endLine - line >= MAX_LINES && sentPathOf(file.path).includes('/')) return undefined;
  const raw: string[] = [];
  for (let number = line; number <= endLine; number++) {
    if (file.line(number).length > MAX_WIDTH) return undefined;
    raw.push(file.line(number));
  }
  const rows = raw.map((row) => BORDERED.exec(row)?.[1] ?? row);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  // A pane pads its rows to its width, so there only a row that has no padding is full.
  const isFull = rows.map((row, index) => row.length === width && (row === raw[index] || !row.endsWith('  ')));
  if (width < MIN_WIDTH || isFull.indexOf(true) === isFull.lastIndexOf(true)) return undefined;
  // A row that follows a short one starts a line, and shows how the lines here start.
  const openings = new Set(rows.filter((_, index) => !isFull[index - 1]).map(openingOf));
  const goesOn = rows.map((row, index) => {
    const above = rows[index - 1] ?? '';
    if (!isFull[index - 1] || row.trim() === '' || stampOf(row)) return false;
    return !openings.has(openingOf(row)) && !sharesColumns(above, row);
  });
  if (!showsWidth(rows.flatMap((row, index) => (goesOn[index + 1] ? [[row, rows[index + 1] ?? '']] : []))))
    return undefined;

  const lines = [...rows];
  let head = 0;
  rows.forEach((row, index) => {
    if (!goesOn[index]) return void (head = index);
    lines[head] += row;
    lines[index] = '';
  });
  const { path, size, lineCount } = file;
  return { path, size, lineCount, line: (number) => lines[number - line]?.trimEnd() ?? file.line(number) };
}
