import { type Copy, findRepeats } from '../../pipeline/repeats/repeats.ts';
import { twinsAmong } from '../../pipeline/repeats/twin-logs.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { oncePerStore } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import { stage, type Work } from '../../workers/slices.ts';
import { type LogTimes, timesOf } from './log-times.ts';
import { writerOf } from './sources.ts';
import type { TimeRange } from './types.ts';

export interface IndexedLog extends LogTimes {
  /** Set where other logs hold some of its lines, and are counted before it. */
  repeats?: {
    /** Each list of such logs that a line has. The first is empty. */
    holders: StoredLog[][];
    /** For each line: which list is its own, and where the first log of that list has it. */
    lists: Uint32Array;
    lines: Uint32Array;
  };
}

/** Places `start` up to `end` in the columns of a log, with the earliest and the latest of their times. */
export interface Segment extends TimeRange {
  of: IndexedLog;
  start: number;
  end: number;
  /** How many of the places have a time. */
  timed: number;
}

interface TimeIndex {
  /** Each log that has times. */
  logs: Map<StoredLog, IndexedLog>;
  /** All segments, by ascending `from` and by descending `to`. */
  forward: Segment[];
  backward: Segment[];
}

const SEGMENT_LINES = 1024;
const FETCHED_LOGS = 100;

export const overlaps = (a: TimeRange, b: TimeRange): boolean => a.from <= b.to && a.to >= b.from;

function segmentsOf(of: IndexedLog): Segment[] {
  const { times } = of;
  const segments: Segment[] = [];
  for (let start = 0; start < times.length; start += SEGMENT_LINES) {
    const end = Math.min(times.length, start + SEGMENT_LINES);
    let from = Infinity;
    let to = -Infinity;
    let timed = 0;
    for (let at = start; at < end; at++) {
      const time = times[at]!;
      if (Number.isNaN(time)) continue;
      timed++;
      if (time < from) from = time;
      if (time > to) to = time;
    }
    if (from <= to) segments.push({ of, start, end, from, to, timed });
  }
  return segments;
}

function timedLines({ log, times }: LogTimes): number[] {
  const lines: number[] = [];
  times.forEach((time, at) => Number.isNaN(time) || lines.push(log.line + at));
  return lines;
}

function markRepeats(logs: TimeIndex['logs'], copies: Copy[]): void {
  for (const [rank, { log, line }] of copies.entries()) {
    const indexed = logs.get(log);
    if (rank === 0 || !indexed) continue;
    const { length } = indexed.times;
    indexed.repeats ??= { holders: [[]], lists: new Uint32Array(length), lines: new Uint32Array(length) };
    const { holders, lists, lines } = indexed.repeats;
    const known = holders.findIndex((list) => list.length === rank && list.every((it, at) => it === copies[at]?.log));
    lists[line - log.line] = known === -1 ? holders.push(copies.slice(0, rank).map((it) => it.log)) - 1 : known;
    lines[line - log.line] = copies[0]?.line ?? 0;
  }
}

function* readLogs(store: BundleStore): Work<TimeIndex['logs']> {
  const all = store.logTable.all();
  const lines = all.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
  const logs: TimeIndex['logs'] = new Map();
  let done = 0;
  const files = new Map(store.files().map((file) => [file.path, file]));
  for (const [index, log] of all.entries()) {
    if (index % FETCHED_LOGS === 0)
      store.fileTable.fetchSmall(all.slice(index, index + FETCHED_LOGS).flatMap(({ file }) => files.get(file) ?? []));
    const times = yield* stage(done / lines, (done += log.endLine - log.line + 1) / lines, timesOf(store, log));
    if (!times) continue;
    // Found here, between pauses, as it may need the pod's resource.
    writerOf(store, log);
    logs.set(log, { ...times });
  }
  store.fileTable.fetchSmall([]);
  return logs;
}

export const timeIndexOf = oncePerStore(function* (store): Work<TimeIndex> {
  const logs = yield* stage(0, 0.8, readLogs(store));
  const families = twinsAmong(store, logs.keys());
  for (const [index, twins] of families.entries()) {
    const linesOf = (log: StoredLog): number[] => timedLines(logs.get(log) as IndexedLog);
    const progress = 0.8 + (0.2 * index) / families.length;
    const work = findRepeats(store, twins, linesOf, (copies) => markRepeats(logs, copies));
    yield* stage(progress, progress, work);
  }
  const forward = [...logs.values()].flatMap(segmentsOf).sort((a, b) => a.from - b.from);
  yield 1;
  return { logs, forward, backward: forward.toReversed().sort((a, b) => b.to - a.to) };
});

/** Whether every line of a segment that has a time counts in a range. */
export const countsWhole = (segment: Segment, { from, to }: TimeRange): boolean =>
  !segment.of.repeats && segment.from >= from && segment.to <= to;

/** Tells by a line's place in its log's columns whether one of the logs that are counted holds it first. */
export function repeatTest({ repeats }: IndexedLog, isCounted: (log: StoredLog) => boolean): (at: number) => boolean {
  const byList = repeats?.holders.map((list) => list.some(isCounted));
  return (at) => byList?.[repeats?.lists[at] ?? 0] === true;
}
