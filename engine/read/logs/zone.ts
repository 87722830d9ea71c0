import { DAY, MINUTE } from './times.ts';

export const QUARTER_HOUR = 15 * MINUTE;
const MAX_OFFSET_MINUTES = 14 * 60;

/** Minutes east of UTC in `+05:30`, `-0800` or `+8`. Null for other text, and for an offset that no place has. */
export function offsetOfText(text: string): number | null {
  const [, sign, hours, minutes = '0'] = /^([+-])(\d\d?)(?::?([0-5]\d))?$/.exec(text) ?? [];
  const size = Number(hours) * 60 + Number(minutes);
  return size <= MAX_OFFSET_MINUTES ? (sign === '+' ? size : 0 - size) : null;
}

/** The offset of a clock that showed `local` at `instant`, if the two are a whole number of quarter hours apart. */
export function offsetBetween(local: number, instant: number): number | null {
  const quarters = Math.round((local - instant) / QUARTER_HOUR) || 0;
  const fits = Math.abs(local - instant - quarters * QUARTER_HOUR) <= MINUTE;
  return fits && Math.abs(quarters * 15) <= MAX_OFFSET_MINUTES ? quarters * 15 : null;
}

/** A change of a zone's clocks: when, and its offsets in minutes. */
export interface ZoneChange {
  at: number;
  before: number;
  after: number;
}

interface Zone {
  format: Intl.DateTimeFormat;
  /** Intl is far too slow to ask for each line, and clocks change only on a quarter hour. */
  byQuarter: Map<number, [first: number, second: number]>;
  byStretch: Map<number, ZoneChange[]>;
  offsets: Map<number, number>;
}

/** No zone changes its clocks twice in this time. */
const STRETCH = 21 * DAY;
const zones = new Map<string, Zone>();

function zoneNamed(timeZone: string): Zone {
  let zone = zones.get(timeZone);
  if (zone === undefined) {
    const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
    zones.set(timeZone, (zone = { format, byQuarter: new Map(), byStretch: new Map(), offsets: new Map() }));
  }
  return zone;
}

export function offsetAt(zone: string, instant: number): number {
  const { format, offsets } = zoneNamed(zone);
  const quarter = Math.floor(instant / QUARTER_HOUR);
  let offset = offsets.get(quarter);
  if (offset === undefined) {
    const name = format.formatToParts(instant).find(({ type }) => type === 'timeZoneName')?.value ?? '';
    offsets.set(quarter, (offset = offsetOfText(name.slice('GMT'.length, 'GMT+00:00'.length)) ?? 0));
  }
  return offset;
}

function changeAfter(zone: string, start: number): ZoneChange[] {
  let [low, high] = [start, start + STRETCH];
  const [before, after] = [offsetAt(zone, low), offsetAt(zone, high)];
  if (before === after) return [];
  while (high - low > QUARTER_HOUR) {
    const middle = low + Math.floor((high - low) / QUARTER_HOUR / 2) * QUARTER_HOUR;
    if (offsetAt(zone, middle) === before) low = middle;
    else high = middle;
  }
  return [{ at: high, before, after }];
}

export function changesOf(zone: string, from: number, to: number): ZoneChange[] {
  const { byStretch } = zoneNamed(zone);
  const changes: ZoneChange[] = [];
  for (let start = Math.floor((from - 1) / STRETCH) * STRETCH; start <= to; start += STRETCH) {
    if (!byStretch.has(start)) byStretch.set(start, changeAfter(zone, start));
    changes.push(...(byStretch.get(start) ?? []));
  }
  return changes.filter(({ at }) => at >= from && at <= to);
}

/** The offset of an IANA zone when its clocks showed `local`, in the first or the second pass through a repeated hour. */
export function offsetInZone(zone: string, local: number, isSecondPass = false): number {
  const { byQuarter } = zoneNamed(zone);
  const quarter = Math.floor(local / QUARTER_HOUR);
  let offsets = byQuarter.get(quarter);
  if (offsets === undefined) {
    const before = offsetAt(zone, local - DAY);
    const fitting = [before, offsetAt(zone, local + DAY)].filter((it) => offsetAt(zone, local - it * MINUTE) === it);
    byQuarter.set(quarter, (offsets = [fitting[0] ?? before, fitting.at(-1) ?? before]));
  }
  return offsets[isSecondPass ? 1 : 0];
}
