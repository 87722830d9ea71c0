import type { Clock, Stamp } from './record.ts';
import { DAY, midnightOf, MINUTE } from './times.ts';
import { offsetInZone } from './zone.ts';

/** Logs run on while a bundle is collected, and people add files days later. */
const GRACE = 31 * DAY;
const MOST_YEARS_BETWEEN_LEAP_DAYS = 8;

/** Kept because the lines of one day come in long runs. */
let lastDay = { day: NaN, latest: NaN, midnights: [] as number[] };

/** When a day of the year starts in each year that a line may be from, the latest first. */
function midnightsOf(day: number, latest: number): number[] {
  if (lastDay.day === day && lastDay.latest === latest) return lastDay.midnights;
  const lastYear = new Date(latest + DAY).getUTCFullYear();
  const date = new Date(day);
  const midnights: number[] = [];
  for (let year = lastYear; year >= lastYear - MOST_YEARS_BETWEEN_LEAP_DAYS; year--) {
    const midnight = midnightOf(year, date.getUTCMonth() + 1, date.getUTCDate());
    if (midnight !== null) midnights.push(midnight);
  }
  lastDay = { day, latest, midnights };
  return midnights;
}

function instantOf(shown: number, { hasZone }: Stamp, clock: Clock, line: number): number {
  if (hasZone) return shown;
  if (clock.zone === undefined) return shown - (clock.offsetMinutes ?? 0) * MINUTE;
  const isSecondPass = clock.secondPasses?.some((it) => line >= it.line && line <= it.endLine);
  return shown - offsetInZone(clock.zone, shown, isSecondPass) * MINUTE;
}

/** Epoch milliseconds. A missing year is the latest that does not put the line well after the clock's reference. */
export function resolveTime(stamp: Stamp | null, clock: Clock, line = 0): number | null {
  if (stamp === null) return null;
  if (stamp.hasYear) return instantOf(stamp.time, stamp, clock, line);
  if (clock.reference === null) return null;

  const latest = clock.reference + GRACE;
  const day = Math.floor(stamp.time / DAY) * DAY;
  for (const midnight of midnightsOf(day, latest)) {
    if (clock.yearEnd !== undefined && midnight >= clock.yearEnd) continue;
    const time = instantOf(midnight + (stamp.time - day), stamp, clock, line);
    if (time <= latest) return time;
  }
  return null;
}
