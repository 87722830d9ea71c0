import { resolveTime } from '../../logs/clock.ts';
import { parseLine } from '../../logs/headers.ts';
import { SAME_MOMENT_MS } from '../../logs/parsed-line.ts';
import type { Stamp } from '../../logs/record.ts';
import { clockAt, DAY, isoTimeAt, MINUTE } from '../../logs/times.ts';
import { offsetBetween } from '../../logs/zone.ts';
import { offsetOfZone } from '../../logs/zone-names.ts';

const ZONED = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)? ?(?:Z|[+-]\d\d:?\d\d)/g;
const AUDITED = /\d\d [A-Z][a-z]{2} \d\d \d\d:\d\d (\S+)/;
/** A cluster's lines may come months after the last date that the file has. */
const HALF_YEAR = 150 * DAY;

/** The offset of the clock that stamped some lines, by those that also quote the present moment with a zone. */
export function offsetIn(texts: readonly string[]): number | null {
  const votes = new Map<number, number>();
  for (const text of texts) {
    for (const { index } of text.matchAll(ZONED)) {
      const { stamp, otherStamp } = parseLine(text);
      const exact = isoTimeAt(text, index)?.stamp.time ?? NaN;
      const own = [stamp, otherStamp].find((it) => it && !it.hasZone) ?? null;
      const shown = resolveTime(own, { reference: exact, offsetMinutes: 0 }) ?? NaN;
      const offset = offsetBetween(shown, exact);
      if (offset !== null && Math.abs(shown - exact - offset * MINUTE) < SAME_MOMENT_MS)
        votes.set(offset, (votes.get(offset) ?? 0) + 1);
    }
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

/** The zone in which the last command of the audit table was run. */
export function auditedOffset(rows: readonly string[]): number | null {
  return offsetOfZone(AUDITED.exec(rows.findLast((row) => AUDITED.test(row)) ?? '')?.[1] ?? '');
}

/** The newest of some lines' times. One of them, or `known`, must have a year. */
export function newestOf(ends: { stamp: Stamp; offsetMinutes: number | null }[], known: number): number | null {
  const dated = Math.max(known, ...ends.map(({ stamp }) => (stamp.hasYear ? stamp.time : 0)));
  if (dated === 0) return null;
  const reference = dated + HALF_YEAR;
  const times = ends.flatMap(({ stamp, offsetMinutes }) => resolveTime(stamp, { reference, offsetMinutes }) ?? []);
  return times.length > 0 ? Math.max(...times) : dated;
}

/** `uptime` gives the time of day of the collection, which the last sections may be a little after. */
export function collectedAfter(newest: number, uptime: string, offsetMinutes: number): number {
  const timeOfDay = clockAt(uptime.trimStart(), 0, 0, true)?.stamp.time;
  if (timeOfDay === undefined) return newest;
  const ahead = (((timeOfDay - offsetMinutes * MINUTE - newest) % DAY) + DAY) % DAY;
  return ahead > DAY - 10 * MINUTE ? newest : newest + ahead;
}
