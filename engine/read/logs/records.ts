import type { TextFile } from '../reader.ts';
import { textOf } from './body.ts';
import { continuationOf, continues, mayBeContinued } from './continuation.ts';
import { parseFollower, parseLine } from './headers.ts';
import type { LogRecord, Stamp } from './record.ts';
import { taskStamp } from './task-date.ts';
import { isoTimeAt } from './times.ts';
import { type LineRange, type WholeLine, wholeLineAt } from './whole-line.ts';

/** A line that starts this far below its head stands alone, so no answer needs more neighbours than these. */
export const MAX_RECORD_LINES = 200;

/** The lines last seen to look like continuations. It only saves walking up a long indented dump from each of them. */
const lastRuns = new WeakMap<TextFile, LineRange & { range: LineRange }>();

/** The nearest line above that does not look like a continuation itself. */
function headAbove(file: TextFile, own: WholeLine, range: LineRange): WholeLine | null {
  if (continuationOf(own.parsed) === null) return own;
  const last = lastRuns.get(file);
  const known = last?.range.line === range.line && last.range.endLine === range.endLine ? last : undefined;
  let head: WholeLine | null = null;
  let top = own.line;
  while (head === null && top > range.line && own.line - top < MAX_RECORD_LINES) {
    if (known !== undefined && top > known.line && top - 1 <= known.endLine) top = known.line;
    else {
      const above = wholeLineAt(file, top - 1, range);
      if (continuationOf(above.parsed) === null) head = above;
      else top = above.line;
    }
  }
  lastRuns.set(file, { line: top, endLine: own.endLine, range: { line: range.line, endLine: range.endLine } });
  return head;
}

function linesAfter(file: TextFile, head: WholeLine, range: LineRange): WholeLine[] {
  const rest: WholeLine[] = [];
  if (!mayBeContinued(head.parsed)) return rest;
  const last = Math.min(range.endLine, head.line + MAX_RECORD_LINES - 1);
  for (let line = head.endLine + 1; line <= last;) {
    const next = wholeLineAt(file, line, range, parseFollower);
    if (!continues(head.parsed, next.parsed)) break;
    rest.push(next);
    line = next.endLine + 1;
  }
  return rest;
}

/** The lines of the record that holds a line. */
function partsAt(file: TextFile, line: number, range: LineRange): [head: WholeLine, rest: WholeLine[]] {
  const own = wholeLineAt(file, line, range);
  const head = headAbove(file, own, range);
  if (head !== null) {
    const rest = linesAfter(file, head, range);
    if ((rest.at(-1) ?? head).endLine >= line) return [head, rest];
  }
  return [own, []];
}

function stampIn(file: TextFile, range: LineRange, { line, parsed }: WholeLine): Stamp | null {
  return parsed.stamp ?? (parsed.body === 'task' ? taskStamp(file, line, range, parsed) : null);
}

/** The whole record that holds a line. Every line of a record gives the same one. */
export function recordAt(file: TextFile, line: number, range: LineRange): LogRecord {
  const [head, rest] = partsAt(file, line, range);
  const { parsed } = head;
  return {
    line: head.line,
    endLine: (rest.at(-1) ?? head).endLine,
    text: textOf(
      parsed,
      rest.map((next) => next.parsed),
    ),
    stamp: stampIn(file, range, head),
    level: parsed.level,
    origin: parsed.origin,
  };
}

/** Its lines and its time, without decoding its text. */
export function extentAt(file: TextFile, line: number, range: LineRange): LineRange & Pick<LogRecord, 'stamp'> {
  const [head, rest] = partsAt(file, line, range);
  return { line: head.line, endLine: (rest.at(-1) ?? head).endLine, stamp: stampIn(file, range, head) };
}

/** The time and level that one line states, without decoding its text. */
export function headerOf(rawLine: string): Pick<LogRecord, 'stamp' | 'level'> {
  const { stamp, level } = parseLine(rawLine);
  return { stamp, level };
}

/** Cheaper still where the line starts with a full and exact time, since nothing inside it can then be better. */
export function stampOf(rawLine: string): Stamp | null {
  const outer = isoTimeAt(rawLine, 0)?.stamp;
  return outer?.hasZone && outer.resolution === 1 ? outer : parseLine(rawLine).stamp;
}
