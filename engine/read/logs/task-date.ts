import type { TextFile } from '../reader.ts';
import { parseLine } from './headers.ts';
import type { ParsedLine } from './parsed-line.ts';
import type { Stamp } from './record.ts';
import { clockAt, DAY, MINUTE } from './times.ts';
import type { LineRange } from './whole-line.ts';

const BANNER = '===== ';
/** Ops Manager's clock and the director's may differ a little. */
const SKEW = 10 * MINUTE;

/** The lines from which a search for one kind of line gives this time. It saves each line of a long task the search. */
type Searched = LineRange & { time: number | null };

const searches = new WeakMap<TextFile, Map<string, Searched>>();

/** The time of the nearest dated line with this start, from `from` towards `to`. No task runs past a banner. */
function datedLine(file: TextFile, from: number, to: number, start: string): number | null {
  const step = to < from ? -1 : 1;
  const own = searches.get(file) ?? new Map<string, Searched>();
  const known = own.get(`${to} ${start}`);
  let [line, time] = [from, null as number | null];
  for (; line !== to + step; line += step) {
    if (known && line >= known.line && line <= known.endLine) {
      [known.line, known.endLine] = [Math.min(known.line, from), Math.max(known.endLine, from)];
      return known.time;
    }
    const raw = file.line(line);
    const stamp = raw.startsWith(start) || raw.startsWith(BANNER) ? parseLine(raw).stamp : null;
    if (!stamp?.hasYear || !stamp.hasZone) continue;
    if (raw.startsWith(start)) time = stamp.time;
    break;
  }
  searches.set(file, own.set(`${to} ${start}`, { line: Math.min(from, line), endLine: Math.max(from, line), time }));
  return time;
}

/** BOSH task lines give only the time of day. The date is in the task's closing lines, or in Ops Manager's banner. */
export function taskStamp(file: TextFile, line: number, range: LineRange, parsed: ParsedLine): Stamp | null {
  const bar = parsed.text.indexOf(' | ', parsed.at);
  const timeOfDay = clockAt(parsed.text, bar + 3, 0, true)?.stamp.time;
  const started =
    datedLine(file, line, range.endLine, `${parsed.text.slice(parsed.at, bar)} Started`) ??
    datedLine(file, line, range.line, BANNER);
  if (timeOfDay === undefined || started === null) return null;
  const earliest = started - SKEW;
  const time = earliest - (earliest % DAY) + timeOfDay;
  return { time: time < earliest ? time + DAY : time, hasYear: true, hasZone: true, resolution: 1000 };
}
