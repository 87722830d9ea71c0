// Times as people type them, read in the same way by the window and the command line. It imports nothing.

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const TYPED_TIME =
  /^(?:(?<iso>\d{4}-\d\d-\d\d)|(?<day>\d\d?) (?<month>[a-z]{3}) (?<year>\d{4}))?[T ]*(?:(?<hour>\d\d?):(?<minute>\d\d)(?<second>:\d\d(?<fraction>\.\d+)?)?)? ?(?<zone>Z|UTC|[+-]\d\d:?\d\d)?$/i;

/** Logs run on while a bundle is collected. */
const GRACE = HOUR;
/** From 23:00 to 01:00 goes over midnight. From 10:00 to 09:00 is rather a slip than 23 hours. */
const LONGEST_NIGHT = 18 * HOUR;

/** A day, a minute, a second or less, in epoch milliseconds. Both ends are in it. */
export interface TypedTime {
  from: number;
  to: number;
  hasDate: boolean;
  hasZone?: boolean;
}

/**
 * Reads `2026-01-30 11:40`, `30 Jan 2026 11:40:05 UTC`, a day alone, or `11:40` on the day of `reference`. UTC unless
 * it gives an offset. Null when it is not a time.
 */
export function readTime(text: string, reference: number | null): TypedTime | null {
  const {
    iso,
    day,
    month = '',
    year,
    hour,
    minute,
    second,
    fraction,
    zone = '',
  } = TYPED_TIME.exec(text.trim())?.groups ?? {};
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(-2)}` : 'Z';
  const ahead = -Date.parse(`1970-01-01T00:00${offset}`);
  if (Number.isNaN(ahead)) return null;
  const two = (number: string | number): string => String(number).padStart(2, '0');
  const stated = iso ?? (day && `${year}-${two(MONTHS.indexOf(month.toLowerCase()) + 1)}-${two(day)}`);
  const date = stated ?? (hour && reference !== null && new Date(reference + ahead).toISOString().slice(0, 10));
  // Date.parse rolls 30 February over into March.
  if (!date || new Date(`${date}T00:00Z`).getUTCDate() !== Number(date.slice(8))) return null;
  const from = Date.parse(`${date}T${two(hour ?? 0)}:${minute ?? '00'}${second ?? ''}${offset}`);
  const length = fraction ? 10 ** Math.max(0, 4 - fraction.length) : second ? 1000 : hour ? MINUTE : DAY;
  return Number.isNaN(from)
    ? null
    : { from, to: from + length - 1, hasDate: stated !== undefined, hasZone: zone !== '' };
}

const dayBefore = (time: TypedTime): TypedTime => ({ ...time, from: time.from - DAY, to: time.to - DAY });

/** The same, with a time of day as the last one up to `latest`. */
function readLastTime(text: string, latest: number | null): TypedTime | null {
  const time = readTime(text, latest);
  return time && !time.hasDate && time.from > (latest ?? Infinity) ? dayBefore(time) : time;
}

type End = 'from' | 'to';
export type ReadRange = Partial<Record<End, number>> & { refusal?: { end: End; text: string } };

/**
 * Reads the ends of a range, either of which may be missing or known already. To takes in all of the day, minute or
 * second that it names. A time of day goes by the other end's date, or else is the last one before `collectedAt`.
 */
export function readRange(typed: Partial<Record<End, string | number>>, collectedAt: number | null): ReadRange {
  const read = (end: End, reference: number | null): TypedTime | null => {
    const given = typed[end] ?? '';
    return typeof given === 'number' ? { from: given, to: given, hasDate: true } : readTime(given, reference);
  };
  for (const end of ['from', 'to'] as const) {
    if (typed[end] && !read(end, 0))
      return { refusal: { end, text: 'Write 09:30 or 2026-01-30 09:30, or paste a log line.' } };
  }
  const datedTo = read('to', null);
  const latest = collectedAt === null ? null : collectedAt + GRACE;
  let from = read('from', datedTo?.from ?? null) ?? readLastTime(String(typed.from), latest);
  let to = read('to', from?.from ?? collectedAt);
  if (!from && to && !to.hasDate && to.from - (collectedAt ?? 0) >= LONGEST_NIGHT) to = dayBefore(to);
  for (const [end, time] of [['from', from] as const, ['to', to] as const]) {
    if (typed[end] && !time) return { refusal: { end, text: 'Give the date too: the bundle does not contain one.' } };
  }
  if (from && to && from.from > to.to) {
    const isNight = to.from + DAY - from.from <= LONGEST_NIGHT;
    if (isNight && !to.hasDate) to = { ...to, to: to.to + DAY };
    else if (isNight && !from.hasDate) from = dayBefore(from);
    else return { refusal: { end: 'from', text: 'From is after To.' } };
  }
  return { from: from?.from, to: to?.to };
}

const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;

/** Times are UTC unless they say otherwise. Null for anything else, and for a day that does not exist. */
export function parseDateTime(text: string): number | null {
  const [, day, time = '00:00', seconds = ':00', zone = 'Z'] = DATE_TIME.exec(text.trim()) ?? [];
  const parsed = Date.parse(`${day}T${time}${seconds}${/^[zu]/i.test(zone) ? 'Z' : zone}`);
  if (!day || Number.isNaN(parsed)) return null;
  return new Date(`${day}T00:00Z`).toISOString().startsWith(day) ? parsed : null;
}
