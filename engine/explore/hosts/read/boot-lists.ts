import { resolveTime } from '../../../read/logs/clock.ts';
import type { Clock } from '../../../read/logs/record.ts';
import { DAY, isoTimeAt, MINUTE, syslogTimeAt } from '../../../read/logs/times.ts';
import type { HostFile, HostReader, LogEntry } from '../facts.ts';
import { LATE_STAMP } from './kernel.ts';

const MARK = /^\s*-- (?:Reboot|Boot ([\da-f]{32})) --\s*$/;
const LISTED = /^\s*(?:-\d+|0) +([\da-f]{32}) +\S+ (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)(?: (UTC|GMT|[+-]\d\d(?:\d\d)?))?/;
const LAST = /^\s*reboot +system boot +(\d\S*) +([A-Z][a-z]{2}) ([A-Z][a-z]{2} [ \d]\d \d\d:\d\d)(:\d\d)?(?: (\d{4}))?/;
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
/** `last` cuts a kernel's version to this length. */
const LAST_WIDTH = 16;
const MOST_UNTIMED = 200;

function timedNear(file: HostFile, line: number, step: 1 | -1): LogEntry | undefined {
  for (let at = line + step; at >= 1 && Math.abs(at - line) <= MOST_UNTIMED; at += step) {
    const entry = at <= file.text.lineCount ? file.entryAt(at) : undefined;
    if (entry?.time !== null) return entry;
  }
  return undefined;
}

/** The boot was between the lines on the two sides of the mark. */
function readMark(file: HostFile, line: number, id: string | undefined): void {
  const [above, below] = [timedNear(file, line, -1), timedNear(file, line, 1)];
  // Where the journals of several hosts are merged, a mark stands at every change of host.
  if (above && below && above.facts !== below.facts) return;
  const [before, after] = [above?.time ?? -Infinity, below?.time ?? NaN];
  const next = below && timedNear(file, below.line, 1);
  const isNewestFirst = before > after && (next?.time ?? after) <= after;
  const [from, to] = isNewestFirst ? [after + 1, before] : [before > after ? -Infinity : before + 1, after];
  if (Number.isNaN(to)) return;
  const observation = { file: file.path, line, time: to, stream: file.path, from: Math.min(from, to), to };
  // Read backwards, a mark names the boot that has ended.
  below?.facts.boots.push({ ...observation, by: 'mark', id: isNewestFirst ? undefined : id });
}

/** Gives the line after the list. */
function readList(file: HostFile, first: number): number {
  const rows: { line: number; id: string; time: number }[] = [];
  const entry = file.entryAt(first);
  let line = first;
  for (let row; entry && (row = LISTED.exec(file.text.line(line))); line++) {
    const [, id = '', shown, zone = ''] = row;
    const stamp = isoTimeAt(`${shown} ${zone.padEnd(/\d/.test(zone) ? 5 : 0, '0')}`, 0)?.stamp ?? null;
    const time = resolveTime(stamp, entry.log.clock, line);
    if (time !== null) rows.push({ line, id, time });
  }
  if (!entry || rows.length === 0) return first;
  const facts = file.factsAt(first);
  const oldest = rows.reduce((least, { time }) => Math.min(least, time), Infinity);
  facts.noteSource('boots', entry);
  for (const row of rows) {
    // The journal may have dropped the start of its oldest boot.
    const from = row.time === oldest ? -Infinity : row.time - 5000;
    facts.boots.push({ ...row, file: file.path, stream: file.path, by: 'list', from, to: row.time + 5000 });
  }
  return line;
}

/** `last` gives no year unless it is asked to, and goes back for years. The day of the week tells which. */
function timeOfLast([, , weekday, shown, seconds, year]: RegExpExecArray, clock: Clock): number | null {
  const stamp = syslogTimeAt(`${shown}${seconds ?? ':00'}`, 0)?.stamp;
  if (!stamp) return null;
  const latest = Number(year) || new Date((clock.reference ?? NaN) + DAY).getUTCFullYear();
  for (let each = latest; each > latest - 12; each--) {
    const date = new Date(new Date(stamp.time).setUTCFullYear(each));
    const isFitting = WEEKDAYS[date.getUTCDay()] === weekday && date.getTime() <= (clock.reference ?? 0) + 31 * DAY;
    if (year || isFitting) return resolveTime({ ...stamp, time: date.getTime(), hasYear: true }, clock);
  }
  return null;
}

function readLast(file: HostFile, line: number, row: RegExpExecArray): void {
  const entry = file.entryAt(line);
  const time = entry ? timeOfLast(row, entry.log.clock) : null;
  if (!entry || time === null) return;
  const facts = file.factsAt(line);
  const kernel = (row[1] ?? '').length === LAST_WIDTH ? undefined : row[1];
  facts.noteSource('boots', entry);
  const [from, to] = [time - LATE_STAMP, time + 2 * MINUTE];
  facts.boots.push({ file: file.path, line, time, stream: file.path, by: 'last', from, to, kernel });
}

/** The marks between a journal's boots, and the output of `journalctl --list-boots` and of `last`. */
export const bootLists: HostReader = {
  literals: ['-- Boot ', '-- Reboot --', 'list-boots', 'BOOT ID', 'system boot'],
  readsFirstLine: true,
  open(file) {
    let listEnd = 0;
    return (line) => {
      const text = file.text.line(line);
      const [mark, last] = [MARK.exec(text), LAST.exec(text)];
      if (mark) return readMark(file, line, mark[1]);
      if (last) return readLast(file, line, last);
      const first = [line, line + 1, line + 2].find((at) => at >= listEnd && LISTED.test(file.text.line(at)));
      if (first) listEnd = readList(file, first);
    };
  },
};
