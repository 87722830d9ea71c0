import { ProblemCursor, type StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { shared, type Work } from '../../workers/slices.ts';
import { recordTimes } from './record-times.ts';

/** When each record of a log was written. The columns have a place for each of its lines. */
export interface LogTimes {
  log: StoredLog;
  /** NaN for a line that starts no record, or has no place in time. */
  times: Float64Array;
  levels: Uint8Array;
  /** Most logs do, and need no sorting. */
  ascends: boolean;
  isNewestFirst: boolean;
  /** The lines of its earliest and its latest record. */
  first: number;
  last: number;
  lacksYear: boolean;
  lacksZone: boolean;
}

export const LEVELS = { warning: 1, error: 2 };

const isTime = (time: number): boolean => !Number.isNaN(time);

export const timeAt = ({ log, times }: LogTimes, line: number): number => times[line - log.line] ?? NaN;

/** By most of its steps. A few steps back are rather the joints between logs that were put in one file. */
function runsNewestFirst(times: Float64Array, resolutions: Uint16Array): boolean {
  let [forward, back, lastTime, lastResolution] = [0, 0, NaN, Infinity];
  for (let at = 0; at < times.length; at++) {
    const time = times[at]!;
    const resolution = resolutions[at]!;
    if (Number.isNaN(time)) continue;
    if (time >= lastTime + lastResolution) forward++;
    else if (time + resolution <= lastTime) back++;
    else if (resolution > lastResolution) continue;
    lastTime = time;
    lastResolution = resolution;
  }
  return back > 2 * (forward + 1);
}

/** A line that gives only its second was written after the one before it, which may tell where in that second. */
function keepOrder(times: Float64Array, resolutions: Uint16Array, isNewestFirst: boolean): void {
  let before = NaN;
  for (let step = 0; step < times.length; step++) {
    const at = isNewestFirst ? times.length - 1 - step : step;
    const time = times[at]!;
    if (before > time && before < time + resolutions[at]!) times[at] = before;
    else if (!Number.isNaN(time)) before = time;
  }
}

function endsOf(times: Float64Array, isNewestFirst: boolean): [number, number] {
  let [first, last, earliest, latest] = [-1, -1, Infinity, -Infinity];
  for (let step = 0; step < times.length; step++) {
    const at = isNewestFirst ? times.length - 1 - step : step;
    const time = times[at]!;
    if (time < earliest) earliest = times[(first = at)]!;
    if (time >= latest) latest = times[(last = at)]!;
  }
  return [first, last];
}

function* readTimes(store: BundleStore, log: StoredLog): Work<LogTimes | null> {
  const levels = new Uint8Array(log.endLine - log.line + 1);
  for (const row of store.logTable.stretches(log.id))
    for (const cursor = new ProblemCursor(row); cursor.next();) levels[cursor.line - log.line] = LEVELS[cursor.level];
  const { times, resolutions, untimed, isTimed, ascends, lacksYear, lacksZone } = yield* recordTimes(
    store,
    log,
    levels,
  );
  if (!isTimed) return null;
  const isNewestFirst = !ascends && runsNewestFirst(times, resolutions);
  if (!ascends) keepOrder(times, resolutions, isNewestFirst);
  const [first, last] = ascends ? [times.findIndex(isTime), times.findLastIndex(isTime)] : endsOf(times, isNewestFirst);
  for (const each of untimed) times[each.at] = times[each.above]!;
  return {
    log,
    times,
    levels,
    ascends,
    isNewestFirst,
    first: log.line + first,
    last: log.line + last,
    lacksYear,
    lacksZone,
  };
}

const started = new WeakMap<StoredLog, () => Work<LogTimes | null>>();

/** Goes by every line: no sample can show that a log never jumps in time. Null when no line has a time. */
export function timesOf(store: BundleStore, log: StoredLog): Work<LogTimes | null> {
  const join = started.get(log) ?? shared(readTimes(store, log));
  started.set(log, join);
  return join();
}
