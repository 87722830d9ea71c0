import type { EntryKey, TimeRange } from '../../engine/api/index.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';

const AROUND_MS = 5 * 60_000;
const NARROWEST_MS = 100;
const LAST_TIME = Date.UTC(9999, 0);

/** The moment and the line that a link asks about. */
export function anchorOf({ time, file = '', line }: Params): EntryKey | undefined {
  const at = Date.parse(time ?? '');
  return Number.isNaN(at) ? undefined : { time: at, file, line: Number(line) || 0, ordinal: 0 };
}

export function rangeOf(params: Params, usual: TimeRange): TimeRange {
  const [from, to] = [Number(params.from), Number(params.to)];
  if (from <= to) return { from, to };
  const anchor = anchorOf(params);
  return anchor ? { from: anchor.time - AROUND_MS, to: anchor.time + AROUND_MS } : usual;
}

export function setRange({ from, to }: TimeRange): void {
  const text = (time: number): string => String(Math.round(Math.max(0, Math.min(LAST_TIME, time))));
  setParams({ from: text(from), to: text(to), entry: undefined });
}

export function zoomed({ from, to }: TimeRange, factor: number): TimeRange {
  const [middle, width] = [(from + to) / 2, Math.max(NARROWEST_MS, (to - from) * factor)];
  return { from: middle - width / 2, to: middle + width / 2 };
}

/** Half a width earlier or later. */
export function moved({ from, to }: TimeRange, direction: 1 | -1): TimeRange {
  const by = (direction * Math.max(NARROWEST_MS, to - from)) / 2;
  return { from: from + by, to: to + by };
}

export const isWithin = (time: number, { from, to }: TimeRange): boolean => time >= from && time <= to;

/** Where a time lies in a range, from 0 to 1. */
export const shareOf = (time: number, { from, to }: TimeRange): number =>
  Math.max(0, Math.min(1, (time - from) / (to - from)));
