import { sliced } from '../../store/slices.ts';
import type { Work } from '../../workers/slices.ts';
import { allChanges } from './changes.ts';
import { timeAt } from './log-times.ts';
import { timeIndexOf } from './time-index.ts';
import type { TimelineOutline, TimeRange } from './types.ts';

/** The share of all lines that may be left out at each end. */
const TAILS = { old: 0.05, new: 0.002 };
/** About how many lines tell where most of them lie. */
const SAMPLES = 100_000;

/** The range of some times, less a tail that is thin and yet would take most of a chart. `points` ascend. */
export function usualRange(points: readonly { time: number; weight: number }[]): TimeRange | null {
  const [first, last] = [points[0]?.time, points.at(-1)?.time];
  if (first === undefined || last === undefined) return null;
  const total = points.reduce((sum, { weight }) => sum + weight, 0);
  const quantile = (share: number): number => {
    let sum = 0;
    return points.find(({ weight }) => (sum += weight) > share * total)?.time ?? last;
  };
  const [from, to] = [quantile(TAILS.old), quantile(1 - TAILS.new)];
  const width = to - from;
  if (width === 0) return { from: first, to: last };
  return {
    from: from - first > width ? from - Math.round(width / 20) : first,
    to: last - to > width ? to + Math.round(width / 20) : last,
  };
}

export const outlineTimeline = sliced(function* (store, _input: null): Work<TimelineOutline> {
  const { changes, untimedEvents } = yield* allChanges(store);
  const logs = [...(yield* timeIndexOf(store)).logs.values()];
  const stride = Math.ceil(logs.reduce((sum, { times }) => sum + times.length, 0) / SAMPLES);
  const points = changes.map(({ time }) => ({ time, weight: 1 }));
  for (const log of logs) {
    for (const line of [log.first, log.last]) points.push({ time: timeAt(log, line), weight: 0 });
    for (let at = 0; at < log.times.length; at += stride) {
      const time = log.times[at]!;
      if (!Number.isNaN(time)) points.push({ time, weight: Math.min(stride, log.times.length - at) });
    }
  }
  points.sort((a, b) => a.time - b.time);
  const [first, last] = [points[0], points.at(-1)];
  return {
    whole: first && last ? { from: first.time, to: last.time } : null,
    usual: usualRange(points),
    logs: {
      timed: logs.length,
      untimed: store.logTable.all().length - logs.length,
      inferredYear: logs.filter(({ lacksYear }) => lacksYear).length,
      inferredZone: logs.filter(({ lacksZone }) => lacksZone).length,
    },
    untimedEvents,
  };
});
