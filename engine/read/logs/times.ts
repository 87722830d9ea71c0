import type { Stamp } from './record.ts';

/** A stamp and the index just past its text. */
export interface FoundTime {
  stamp: Stamp;
  end: number;
}

export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** Stands in for a missing year, since it has a 29 February. */
const LEAP_YEAR = 2000;
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

/** -1 unless there are `count` digits at `at`. */
function digitsAt(text: string, at: number, count: number): number {
  if (at + count > text.length) return -1;
  let value = 0;
  for (let index = at; index < at + count; index++) {
    const code = text.charCodeAt(index);
    if (!isDigit(code)) return -1;
    value = value * 10 + code - 48;
  }
  return value;
}

/** 1 for `Jan`; -1 where no month's name starts. */
export function monthAt(text: string, at: number): number {
  const index = at + 3 > text.length ? -1 : MONTHS.indexOf(text.slice(at, at + 3));
  return index % 3 === 0 ? index / 3 + 1 : -1;
}

/** Midnight UTC, or null for a day that does not exist. Arithmetic, as Date.UTC costs several times more. */
export function midnightOf(year: number, month: number, day: number): number | null {
  if (year < 1970 || year > 2199 || month < 1 || day < 1 || day > (DAYS_IN_MONTH[month - 1] ?? 0)) return null;
  if (month === 2 && day === 29 && !isLeap(year)) return null;
  const years = month > 2 ? year : year - 1;
  const leapDays = (years >> 2) - ((years / 100) | 0) + ((years / 400) | 0);
  const sinceMarch = (((153 * (month > 2 ? month - 3 : month + 9) + 2) / 5) | 0) + day - 1;
  return (years * 365 + leapDays + sinceMarch - 719_468) * DAY;
}

/** `hh:mm:ss` with any fraction, on a given day. */
export function clockAt(text: string, at: number, midnight: number | null, hasYear: boolean): FoundTime | null {
  if (midnight === null || text[at + 2] !== ':' || text[at + 5] !== ':') return null;
  const hour = digitsAt(text, at, 2);
  const minute = digitsAt(text, at + 3, 2);
  const second = digitsAt(text, at + 6, 2);
  if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 60) return null;
  let millis = ((hour * 60 + minute) * 60 + second) * 1000;
  let end = at + 8;
  let resolution = 1000;
  if ((text[end] === '.' || text[end] === ',') && digitsAt(text, end + 1, 1) >= 0) {
    while (++end < text.length) {
      const code = text.charCodeAt(end);
      if (!isDigit(code)) break;
      if (resolution > 1) millis += (code - 48) * (resolution = (resolution / 10) | 0);
    }
  }
  return { stamp: { time: midnight + millis, hasYear, hasZone: false, resolution }, end };
}

/** Takes in `Z`, `+01:00`, `+0100`, ` +0100`, ` UTC` or Go's ` +0100 CET`, if one follows. */
function withZone(text: string, found: FoundTime | null): FoundTime | null {
  if (found === null) return null;
  const { stamp, end } = found;
  const at = text[end] === ' ' ? end + 1 : end;
  const first = text[at];
  if (first === 'Z' && at === end) found.end = at + 1;
  else if (first === '+' || first === '-') {
    const minutesAt = text[at + 3] === ':' ? at + 4 : at + 3;
    const hours = digitsAt(text, at + 1, 2);
    const minutes = digitsAt(text, minutesAt, 2);
    if (hours < 0 || hours > 14 || minutes < 0 || minutes > 59) return found;
    stamp.time -= (first === '+' ? 1 : -1) * (hours * 60 + minutes) * MINUTE;
    found.end = minutesAt + 2;
    if (at > end && text.startsWith(' UTC', found.end)) found.end += 4;
  } else if (text.startsWith('UTC', at) || text.startsWith('GMT', at)) found.end = at + 3;
  else return found;
  stamp.hasZone = true;
  return found;
}

/** `2024-01-30T11:31:24Z` and its kin: a space for the `T`, slashes for the dashes, no zone. */
export function isoTimeAt(text: string, at: number): FoundTime | null {
  const separator = text[at + 4];
  if ((separator !== '-' && separator !== '/') || text[at + 7] !== separator) return null;
  if (text[at + 10] !== 'T' && text[at + 10] !== ' ') return null;
  const midnight = midnightOf(digitsAt(text, at, 4), digitsAt(text, at + 5, 2), digitsAt(text, at + 8, 2));
  return withZone(text, clockAt(text, at + 11, midnight, true));
}

const SVLOGD_TIME = /\d{4}-\d\d-\d\d(?:_\d\d:\d\d:\d\d\.\d{5,9}|T\d\d:\d\d:\d\d\.\d{5})(?= |$)/y;
const TAI64N = /@40000000([\da-f]{8})([\da-f]{8})(?= |$)/y;
/** runit and daemontools add this to the system's clock, and count no leap second since 1972. */
const TAI_SECONDS = 10;

/** `2024-01-30_11:31:24.61792`, or the same with a `T`, which only its five decimals tell. Both are in UTC. */
export function svlogdTimeAt(text: string, at: number): FoundTime | null {
  SVLOGD_TIME.lastIndex = at;
  if (!SVLOGD_TIME.test(text)) return null;
  const midnight = midnightOf(digitsAt(text, at, 4), digitsAt(text, at + 5, 2), digitsAt(text, at + 8, 2));
  const found = withZone(text, clockAt(text, at + 11, midnight, true));
  if (found !== null) found.stamp.hasZone = true;
  return found;
}

/** `@4000000065b8de1624d4b9d8`, as `svlogd -t` and multilog write. */
export function taiTimeAt(text: string, at: number): FoundTime | null {
  TAI64N.lastIndex = at;
  const [, seconds, nanos = ''] = TAI64N.exec(text) ?? [];
  if (seconds === undefined) return null;
  const time = (Number.parseInt(seconds, 16) - TAI_SECONDS) * 1000 + Math.floor(Number.parseInt(nanos, 16) / 1e6);
  return { stamp: { time, hasYear: true, hasZone: true, resolution: 1 }, end: TAI64N.lastIndex };
}

/** `24-01-30 11:31:24`, as the CSE server writes. */
export function shortYearTimeAt(text: string, at: number): FoundTime | null {
  if (text[at + 2] !== '-' || text[at + 5] !== '-' || text[at + 8] !== ' ') return null;
  const year = digitsAt(text, at, 2);
  if (year < 0) return null;
  return clockAt(text, at + 9, midnightOf(2000 + year, digitsAt(text, at + 3, 2), digitsAt(text, at + 6, 2)), true);
}

/** `0130 11:31:24.617927`, as klog writes. */
export function klogTimeAt(text: string, at: number): FoundTime | null {
  if (text[at + 4] !== ' ') return null;
  return clockAt(text, at + 5, midnightOf(LEAP_YEAR, digitsAt(text, at, 2), digitsAt(text, at + 2, 2)), false);
}

function monthFirstTimeAt(text: string, at: number, year: number | null): FoundTime | null {
  if (text[at + 3] !== ' ') return null;
  const dayAt = text[at + 4] === ' ' ? at + 5 : at + 4;
  const length = text[dayAt + 1] === ' ' ? 1 : 2;
  const day = digitsAt(text, dayAt, length);
  if (day < 0 || text[dayAt + length] !== ' ') return null;
  return clockAt(text, dayAt + length + 1, midnightOf(year ?? LEAP_YEAR, monthAt(text, at), day), year !== null);
}

/** `Jan 30 11:31:24`, as syslog and the journal write. */
export function syslogTimeAt(text: string, at: number): FoundTime | null {
  return monthFirstTimeAt(text, at, null);
}

/** `Tue Jan 30 11:31:24 2024`, with or without a zone before the year. */
export function weekdayTimeAt(text: string, at: number): FoundTime | null {
  const yearless = text[at + 3] === ' ' ? withZone(text, syslogTimeAt(text, at + 4)) : null;
  if (yearless === null || text[yearless.end] !== ' ') return null;
  const found = withZone(text, monthFirstTimeAt(text, at + 4, digitsAt(text, yearless.end + 1, 4)));
  if (found !== null) found.end += 5;
  return found;
}

/** `30/Jan/2024:11:31:24 +0000`, as access logs write. */
export function accessTimeAt(text: string, at: number): FoundTime | null {
  if (text[at + 2] !== '/' || text[at + 6] !== '/' || text[at + 11] !== ':') return null;
  const midnight = midnightOf(digitsAt(text, at + 7, 4), monthAt(text, at + 3), digitsAt(text, at, 2));
  return withZone(text, clockAt(text, at + 12, midnight, true));
}

/** A field's value: ISO 8601, or a count since 1970 whose size tells its unit, from seconds to nanoseconds. */
export function stampOfValue(value: string): Stamp | null {
  const iso = isoTimeAt(value, 0);
  if (iso !== null) return iso.stamp;
  const count = Number(value);
  const time = count < 1e11 ? count * 1000 : count < 1e14 ? count : count < 1e17 ? count / 1000 : count / 1e6;
  // A number outside these years (2001 to 2096) is a duration or a counter.
  if (!(time >= 1e12 && time < 4e12)) return null;
  const resolution = count < 1e11 && !value.includes('.') ? 1000 : 1;
  return { time: Math.floor(time + 0.001), hasYear: true, hasZone: true, resolution };
}
