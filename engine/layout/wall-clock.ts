import { midnightOf, MINUTE, monthAt } from '../read/logs/times.ts';
import { offsetOfZone } from '../read/logs/zone-names.ts';

/** A moment as a machine's own clock showed it. */
export interface WallTime {
  /** Epoch milliseconds, were the zone UTC. */
  local: number;
  offsetMinutes: number | null;
  /** By its zone's name. */
  hasSummerTime?: true;
}

/** Each names several zones. */
const AMBIGUOUS_HOURS: Record<string, number[]> = { CST: [8, -6], IST: [5.5, 2, 1], BST: [1, 6] };

const CHANGING = /^(?:CET|[CEW]EST|(?:[EP]|AK|NZ)ST|[A-Z]{1,2}DT)$/;

const TIME = /\b(\d\d?):(\d\d):(\d\d)(?:\.\d+)?(?: ([AP])M)?(?: ([A-Z]{3,4}|[+-]\d\d(?::?\d\d)?)\b)?/;
const MONTH = '(?<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const DATES = [
  /(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)/,
  new RegExp(`(?<day>\\d\\d?) ${MONTH} (?<year>\\d{4})`),
  new RegExp(`${MONTH} +(?<day>\\d\\d?) .* (?<year>\\d{4})\\s*$`),
];

/** The offsets that a time may have whose zone's name is used in several places. */
export const offsetsOfAmbiguous = (time: string): number[] =>
  (AMBIGUOUS_HOURS[TIME.exec(time)?.[5] ?? ''] ?? []).map((hours) => hours * 60);

/** Reads a time as `date`, `timedatectl` or a journal's header prints it. */
export function wallTimeIn(line: string): WallTime | null {
  const text = line.slice(0, 200);
  const time = TIME.exec(text);
  const date = DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (time === null || date === undefined) return null;
  const midnight = midnightOf(Number(date.year), Number(date.month) || monthAt(date.month ?? '', 0), Number(date.day));
  if (midnight === null) return null;
  const [, hours, minutes, seconds, half, zone = ''] = time;
  const hour = half ? (Number(hours) % 12) + (half === 'P' ? 12 : 0) : Number(hours);
  return {
    local: midnight + (hour * 60 + Number(minutes)) * MINUTE + Number(seconds) * 1000,
    offsetMinutes: offsetOfZone(zone),
    ...(CHANGING.test(zone) && { hasSummerTime: true }),
  };
}

export const instantOf = ({ local, offsetMinutes }: WallTime): number => local - (offsetMinutes ?? 0) * MINUTE;

/** The machine's time and zone from what its date commands printed, local time first. */
export function machineTimeIn(lines: readonly string[]): WallTime | null {
  const times = lines.flatMap((line) => (line.includes('RTC') ? [] : (wallTimeIn(line) ?? [])));
  const [first] = times;
  if (first === undefined) return null;
  const utc = times.find((time) => time.offsetMinutes === 0);
  const quarters = utc && Math.round((first.local - utc.local) / (15 * MINUTE));
  const measured = quarters !== undefined && Math.abs(quarters) <= 14 * 4 ? quarters * 15 || 0 : null;
  return { ...first, offsetMinutes: measured ?? first.offsetMinutes };
}
