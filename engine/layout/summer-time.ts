import type { BundleContent } from '../model/index.ts';
import { resolveTime } from '../read/logs/clock.ts';
import type { Clock, Stamp } from '../read/logs/record.ts';
import { stampOf } from '../read/logs/records.ts';
import { DAY, MINUTE } from '../read/logs/times.ts';
import { changesOf, offsetAt, type ZoneChange } from '../read/logs/zone.ts';
import type { Edges } from './edges.ts';
import { type StatedOffset, WAYS } from './stated-offsets.ts';

/** One zone for each way of keeping summer time, with its winter offset in hours. The commoner comes first. */
const ZONES = Object.entries({
  'Europe/London': 0,
  'Europe/Berlin': 1,
  'Europe/Athens': 2,
  'Asia/Jerusalem': 2,
  'Asia/Beirut': 2,
  'Africa/Cairo': 2,
  'America/St_Johns': -3.5,
  'America/Halifax': -4,
  'America/New_York': -5,
  'America/Chicago': -6,
  'America/Denver': -7,
  'America/Los_Angeles': -8,
  'America/Anchorage': -9,
  'America/Santiago': -4,
  'Australia/Adelaide': 9.5,
  'Australia/Sydney': 10,
  'Pacific/Auckland': 12,
});
/** They all change their clocks in March, April, September, October or November, from a Thursday to a Sunday. */
const [MONTHS, WEEKDAYS] = [new Set([2, 3, 8, 9, 10]), new Set([4, 5, 6, 0])];
/** Lines of one log are never this far out of order, and a log that is this long silent tells nothing of its clock. */
const [STEP_BACK, SILENCE] = [5 * MINUTE, 30 * MINUTE];
const UNTIMED_LINES = 200;

/** A log's times that have no zone, as its clock showed them. A place counts its lines from the oldest. */
export class ShownTimes {
  readonly #content: BundleContent;
  readonly #path: string;
  readonly #lines: number;
  readonly #isNewestFirst: boolean;
  readonly #clock: Clock;
  /** Those of its first and last lines. */
  readonly ends: number[];

  constructor(content: BundleContent, log: { path: string; lines: number }, edges: Edges, clock: Clock) {
    this.#content = content;
    this.#path = log.path;
    this.#lines = log.lines;
    this.#isNewestFirst = edges.isNewestFirst;
    this.#clock = { reference: clock.reference, yearEnd: clock.yearEnd, offsetMinutes: 0 };
    this.ends = edges.stamps.flatMap((stamp) => this.#shown(stamp) ?? []);
  }

  /** The lines that come in the second pass through each hour that a zone repeats. */
  secondPasses(zone: string): NonNullable<Clock['secondPasses']> {
    if (this.ends.length === 0) return [];
    const changes = changesOf(zone, Math.min(...this.ends) - DAY, Math.max(...this.ends) + DAY);
    return changes.flatMap((change) => {
      if (change.after > change.before) return [];
      const { from, to, previous, next, inside, turn } = this.#around(change);
      const [first, last] = [inside[0], inside.at(-1)];
      if (first === undefined || last === undefined) return [];
      // With no step back, they all come in one pass: the one that leaves the shorter silence.
      const collected = (this.#clock.reference ?? Infinity) + change.after * MINUTE;
      const end = next ?? (collected >= last - MINUTE ? collected : Infinity);
      const start = turn ?? (end - last < first - (previous ?? -Infinity) ? from : to);
      const [line = 0, endLine = 0] = [start, to - 1].map((place) => this.#lineAt(place)).sort((a, b) => a - b);
      return start < to ? { line, endLine } : [];
    });
  }

  /** Whether the clock made this change. Undefined where the log is too quiet to tell. */
  made(change: ZoneChange): boolean | undefined {
    const { previous = -Infinity, next = Infinity, inside, turn } = this.#around(change);
    if (change.after > change.before) {
      if (inside.length > 0) return false;
      return next - previous < (change.after - change.before) * MINUTE + SILENCE || undefined;
    }
    if (turn !== undefined) return true;
    const isSteady = [...inside, next].every((time, at) => time - (inside[at - 1] ?? previous) < STEP_BACK);
    return isSteady ? false : undefined;
  }

  /** The times in the hour that a change skips or repeats, those on each side of it, and where they step back. */
  #around({ at, before, after }: ZoneChange): {
    from: number;
    to: number;
    previous?: number;
    next?: number;
    inside: number[];
    turn?: number;
  } {
    const [start, end] = [at + Math.min(before, after) * MINUTE, at + Math.max(before, after) * MINUTE];
    const [from, to] = [this.#placeOf(start), this.#placeOf(end)];
    const inside: number[] = [];
    let [turn, longest] = [undefined as number | undefined, STEP_BACK];
    for (let place = from; place < to; place++) {
      const time = this.#at(place);
      if (time === undefined || time < start || time >= end) continue;
      const back = (inside.at(-1) ?? time) - time;
      if (back > longest) [turn, longest] = [place, back];
      inside.push(time);
    }
    return { from, to, previous: this.#near(from - 1, -1), next: this.#near(to, 1), inside, turn };
  }

  /** The first place from which the clock shows this time or a later one. */
  #placeOf(time: number): number {
    let [low, high] = [0, this.#lines];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#near(middle, 1) ?? this.#near(middle, -1) ?? Infinity) >= time) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #near(start: number, step: 1 | -1): number | undefined {
    let time: number | undefined;
    for (let count = 0; time === undefined && count < UNTIMED_LINES; count++) time = this.#at(start + count * step);
    return time;
  }

  #at(place: number): number | undefined {
    if (place < 0 || place >= this.#lines) return undefined;
    const line = this.#lineAt(place);
    return this.#shown(stampOf(this.#content.lines(this.#path, line, line)[0] ?? ''));
  }

  #lineAt(place: number): number {
    return this.#isNewestFirst ? this.#lines - place : place + 1;
  }

  #shown(stamp: Stamp | null): number | undefined {
    return stamp?.hasZone ? undefined : (resolveTime(stamp, this.#clock) ?? undefined);
  }
}

/** Spares most bundles the loading of the zones. */
function mayHoldChange(from: number, to: number): boolean {
  for (let day = from - (from % DAY); day <= to; day += DAY)
    if (MONTHS.has(new Date(day).getUTCMonth()) && WEEKDAYS.has(new Date(day).getUTCDay())) return true;
  return false;
}

/**
 * The zone of a host whose offset is `minutes`, if its clock changed while it wrote these logs or since. That needs a
 * sign: two offsets, a zone's name, or a log that skips or repeats the very hour.
 */
export function changingZone(minutes: number, stated: StatedOffset[], logs: ShownTimes[]): string | undefined {
  if (logs.length === 0 && stated.every((it) => it.minutes === minutes && !it.hasSummerTime)) return undefined;
  const rank = WAYS.findIndex((way) => stated.some((it) => it.way === way && it.minutes === minutes));
  const times = [
    ...logs.flatMap(({ ends }) => ends.map((end) => end - minutes * MINUTE)),
    ...stated.map(({ time }) => time),
  ].sort((a, b) => a - b);
  const [from, to] = [times[0] ?? 0, times.at(-1) ?? 0];
  if (rank === -1 || !mayHoldChange(from - 60 * MINUTE, to + 60 * MINUTE)) return undefined;
  return ZONES.find(([zone, hours]) => {
    if (minutes !== hours * 60 && minutes !== hours * 60 + 60) return false;
    const fits = (it: StatedOffset): boolean => offsetAt(zone, it.time) === it.minutes;
    if (stated.some((it) => WAYS.indexOf(it.way) <= rank && !fits(it))) return false;
    const fitting = stated.filter(fits);
    const changes = changesOf(zone, from - 60 * MINUTE, to + 60 * MINUTE);
    const signs = changes.flatMap((change) => logs.map((log) => log.made(change)));
    if (fitting.some((it) => it.minutes !== minutes)) return true;
    if (changes.length === 0 || signs.includes(false)) return false;
    return signs.includes(true) || fitting.some(({ hasSummerTime }) => hasSummerTime);
  })?.[0];
}
