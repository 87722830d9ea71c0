import { DAY, MINUTE } from '../../read/logs/times.ts';
import { sliced } from '../../store/slices.ts';
import type { Work } from '../../workers/slices.ts';
import { allChanges } from './changes.ts';
import { LEVELS } from './log-times.ts';
import { logFilter, type Writer, writerFilter, writerOf } from './sources.ts';
import { countsWhole, overlaps, repeatTest, type Segment, timeIndexOf } from './time-index.ts';
import type { Chart, Lane, TimelineFilter, TimeRange } from './types.ts';

const MAX_BUCKETS = 160;
const MAX_LANES = 300;
const BUCKET_SIZES = [
  ...[1, 10, 100].flatMap((unit) => [unit, 2 * unit, 5 * unit]),
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * MINUTE),
];

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function add({ lines, warnings, errors }: Lane, bucket: number, level: number): void {
  lines[bucket]!++;
  if (level === LEVELS.error) errors[bucket]!++;
  else if (level === LEVELS.warning) warnings[bucket]!++;
}

/** The same for each line of a segment, a run of lines in one bucket at a time. */
function addAll({ of: { times, levels }, start, end }: Segment, from: number, bucketMs: number, lanes: Lane[]): void {
  for (let at = start; at < end;) {
    const bucket = Math.floor((times[at]! - from) / bucketMs);
    const opening = from + bucket * bucketMs;
    let [lines, warnings, errors] = [0, 0, 0];
    for (; at < end; at++) {
      const time = times[at]!;
      if (Number.isNaN(time)) continue;
      if (!(time >= opening && time < opening + bucketMs)) break;
      lines++;
      warnings += Number(levels[at] === LEVELS.warning);
      errors += Number(levels[at] === LEVELS.error);
    }
    for (const lane of lines > 0 ? lanes : []) {
      lane.lines[bucket]! += lines;
      lane.warnings[bucket]! += warnings;
      lane.errors[bucket]! += errors;
    }
  }
}

export const chartTimeline = sliced(function* (store, filter: TimelineFilter): Work<Chart> {
  const least = (filter.to - filter.from + 1) / MAX_BUCKETS;
  const bucketMs = BUCKET_SIZES.find((size) => size >= least) ?? Math.ceil(least / DAY) * DAY;
  const from = Math.floor(filter.from / bucketMs) * bucketMs;
  const bucketOf = (time: number): number => Math.floor((time - from) / bucketMs);
  const length = bucketOf(filter.to) + 1;
  const zeros = (): number[] => Array<number>(length).fill(0);
  const newLane = (name: string): Lane => ({
    name,
    lines: zeros(),
    warnings: zeros(),
    errors: zeros(),
    restarts: [],
    gaps: [],
  });
  const total = newLane('');
  const lanes = new Map<string, Lane>();
  const laneOf = ({ [filter.by]: name }: Writer): Lane => {
    const lane = lanes.get(name) ?? newLane(name);
    lanes.set(name, lane);
    return lane;
  };

  const { forward } = yield* timeIndexOf(store);
  const isWanted = logFilter(store, filter);
  for (const [index, segment] of forward.entries()) {
    const { log, times, levels } = segment.of;
    if (!overlaps(segment, filter) || !isWanted(log)) continue;
    const writer = writerOf(store, log);
    if (countsWhole(segment, filter)) addAll(segment, from, bucketMs, [total, laneOf(writer)]);
    else {
      // A line that two lanes hold is in both, and once in the total.
      const isInTotal = repeatTest(segment.of, isWanted);
      const isInLane = repeatTest(
        segment.of,
        (it) => isWanted(it) && writerOf(store, it)[filter.by] === writer[filter.by],
      );
      let lane: Lane | undefined;
      for (let at = segment.start; at < segment.end; at++) {
        const time = times[at]!;
        if (!(time >= filter.from && time <= filter.to)) continue;
        if (!isInTotal(at)) add(total, bucketOf(time), levels[at]!);
        if (!isInLane(at)) add((lane ??= laneOf(writer)), bucketOf(time), levels[at]!);
      }
    }
    yield index / forward.length;
  }
  for (const change of (yield* allChanges(store)).changes.filter(writerFilter(filter))) {
    const { kind, time, until = time, level } = change;
    if (!overlaps({ from: time, to: until }, filter)) continue;
    for (const lane of [total, laneOf(change)]) {
      if (kind === 'gap') lane.gaps.push({ from: time, to: until });
      else if (kind === 'restart') lane.restarts.push(time);
      else add(lane, bucketOf(time), level ? LEVELS[level] : 0);
    }
  }

  for (const lane of [total, ...lanes.values()]) {
    // One log's gap is not its lane's when another log went on.
    const isSilent = (gap: TimeRange): boolean =>
      sum(lane.lines.slice(Math.max(0, bucketOf(gap.from) + 1), bucketOf(gap.to))) === 0 &&
      gap.to - gap.from >= 2 * bucketMs;
    // Logs that fell silent together show one gap.
    lane.gaps = lane.gaps.filter(isSilent).filter((gap, at, gaps) => gap.from >= (gaps[at - 1]?.to ?? -Infinity));
  }
  const ranked = [...lanes.values()]
    .map((lane) => ({ lane, errors: sum(lane.errors), warnings: sum(lane.warnings), lines: sum(lane.lines) }))
    .sort(
      (a, b) =>
        b.errors - a.errors ||
        b.lane.restarts.length - a.lane.restarts.length ||
        b.warnings - a.warnings ||
        b.lines - a.lines,
    );
  return {
    from,
    to: from + length * bucketMs,
    bucketMs,
    total,
    lanes: ranked.slice(0, MAX_LANES).map(({ lane }) => lane),
    moreLanes: Math.max(0, ranked.length - MAX_LANES),
  };
});
