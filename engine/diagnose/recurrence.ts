import type { LogSpan, HitGroup } from '../model/index.ts';

export const MINUTE = 60_000;
/** Beyond this, three silences in a row prove nothing. */
const LONGEST_GAP = 8 * 60 * MINUTE;

/** How a failure repeats, when it is more than a burst: at three or more separate times, over ten minutes or more. */
interface Rhythm {
  /** The median time between occurrences. */
  gap: number;
  /** It never paused for much longer than that. */
  isSteady: boolean;
}

const durationOf = ({ firstTime, lastTime }: HitGroup): number => (lastTime ?? 0) - (firstTime ?? 0);

function rhythmOfMinutes(given: Iterable<number>): Rhythm | undefined {
  const minutes = [...new Set(given)].sort((a, b) => a - b);
  const gaps = minutes
    .slice(1)
    .map((minute, index) => minute - (minutes[index] ?? minute))
    .sort((a, b) => a - b);
  if (minutes.length < 3 || (minutes.at(-1) ?? 0) - (minutes[0] ?? 0) < 10) return undefined;
  const median = gaps[(gaps.length - 1) >> 1] ?? 0;
  return { gap: Math.min(LONGEST_GAP, median * MINUTE), isSteady: gaps.length > 2 && (gaps.at(-1) ?? 0) <= 5 * median };
}

export function rhythmOf(hitGroup: HitGroup): Rhythm | undefined {
  const { spans, count, times } = hitGroup;
  // A repeated event gives a count with its first and last time, where a log gives every time.
  if (spans.size > 0 || count <= times.size)
    return rhythmOfMinutes(Array.from(times.keys(), (time) => Math.floor(time / MINUTE)));
  const duration = durationOf(hitGroup);
  return count >= 3 && duration >= 10 * MINUTE
    ? { gap: Math.min(LONGEST_GAP, duration / (count - 1)), isSteady: false }
    : undefined;
}

/** Each log is asked alone: many writers that each fail as they start are not one failure that keeps coming back. */
export function rhythmWithin({ minutes }: LogSpan): Rhythm | undefined {
  return rhythmOfMinutes(minutes);
}

/** It was still being retried every few seconds when last seen, so it was not backing off and a silence ends it. */
export function endedInFullFlow(hitGroup: HitGroup): boolean {
  const lately = (hitGroup.lastTime ?? 0) - 2 * MINUTE;
  const lateHits = [...hitGroup.times].reduce((sum, [time, count]) => sum + (time > lately ? count : 0), 0);
  return hitGroup.spans.size > 0 && durationOf(hitGroup) >= 3 * MINUTE && lateHits >= 6 * hitGroup.spans.size;
}

/** Whether a silence is too long for a failure that goes on: longer than `patience`, and than three of its usual gaps. */
export function isOverdue(quiet: number, rhythm: Rhythm | undefined, patience: number): boolean {
  return quiet > Math.max(patience, 3 * (rhythm?.gap ?? 0));
}
