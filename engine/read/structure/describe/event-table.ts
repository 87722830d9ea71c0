import { cellsOf, type Column, columnsOf } from '../columns.ts';
import { type EventRow, REPEATED_AGE } from '../events.ts';
import { rowAt } from './block.ts';

const HEADER = /^\s*(?:Type\s+Reason\s+Age\s+From|FirstSeen\s+LastSeen\s.*Reason)\s+Message\s*$/;
const ROW = new RegExp(
  String.raw`^\s*(Normal|Warning|Error)\s+(\S+)\s+(${REPEATED_AGE})(?:\s+([^\s,]+(?:, \S+)?)(?:\s+(.*))?)?$`,
);
const OLD_ROW =
  /^\s*(\w+)\s+(\w+)\s+(\d+)\s+(\{.*?\}|[^\s,]+(?:, \S+)?)\s+(?:spec\.\S+\s+)?(Normal|Warning)\s+(\S+)\s+(.*)$/;
/** A message may run over this many lines. */
const MAX_CONTINUATION = 50;
/** A failed mount gives its reason on lines of its own, which belong to the event even when it is the last. */
const MOUNT_OUTPUT = /^\s*(?:Mounting (?:command|arguments)|Output|mount(?:\.\w+)?):/;

type Cells = Omit<EventRow, 'object' | 'line' | 'endLine'>;

function cellsIn(text: string, columns: readonly Column[]): Cells | null {
  const match = ROW.exec(text);
  if (match) {
    const [, type = '', reason = '', age = '', source, message = ''] = match;
    // Only the columns show that From is empty.
    const aligned = columns.length === 5 ? cellsOf(text, columns) : null;
    return aligned?.[3] === ''
      ? { type, reason, age, message: aligned[4] ?? '' }
      : { type, reason, age, source, message };
  }
  const [, firstAge, age, count, source, type = '', reason = '', message = ''] = OLD_ROW.exec(text) ?? [];
  return age ? { type, reason, age, firstAge, count, source, message } : null;
}

export function startsEvents(text: string): boolean {
  return /^\s*Events:\s*(?:<none>\s*)?$/.test(text) || HEADER.test(text) || (text.length < 20_000 && ROW.test(text));
}

/** The events that start at `lines[start]`. They take up `length` lines, with no holes. */
export function readEventTable(
  lines: readonly string[],
  start: number,
  firstLine: number,
  object: EventRow['object'],
): { rows: EventRow[]; length: number } {
  const textAt = (index: number): string => rowAt(lines, index, firstLine, 0).text;
  let index = start;
  if (/^\s*Events:/.test(textAt(index)) && textAt(index++).includes('<none>')) return { rows: [], length: 1 };
  const columns = HEADER.test(textAt(index)) ? columnsOf(textAt(index++)) : [];
  if (/^\s*----[\s-]*$/.test(textAt(index))) index++;

  const rows: EventRow[] = [];
  let wrapWidth = Infinity;
  for (let cells; (cells = cellsIn(textAt(index), columns));) {
    const line = firstLine + index;
    const width = textAt(index++).length;
    // Lines between two rows continue the first. After the last row, they do only if it is as long as one that wrapped.
    const more: string[] = [];
    const continues = (text: string): boolean => !cellsIn(text, columns) && !/^\s*(?:Name|Events):/.test(text);
    while (
      index + more.length < lines.length &&
      more.length < MAX_CONTINUATION &&
      continues(textAt(index + more.length))
    ) {
      more.push(textAt(index + more.length));
    }
    if (more.some((text) => HEADER.test(text)) || !cellsIn(textAt(index + more.length), columns)) {
      const ofMount = [...more, ''].findIndex((text) => !MOUNT_OUTPUT.test(text));
      more.length = Math.max(ofMount, more[0] && width >= wrapWidth ? 1 : 0);
    } else if (more[0]) wrapWidth = Math.min(wrapWidth, width);
    index += more.length;
    const message = [cells.message, ...more.map((text) => text.trim())].join(' ').trim();
    rows.push({ ...cells, message, object, line, endLine: line + more.length });
  }
  return { rows, length: index - start };
}
