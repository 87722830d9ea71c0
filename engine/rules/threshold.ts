import type { BundleView, HitGroup } from '../model/index.ts';
import type { Rule } from './schema.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const millisecondsOf = (duration: string): number => parseInt(duration, 10) * (UNIT_MS[duration.slice(-1)] ?? 0);

function mostWithin(hitGroups: HitGroup[], window: number): number {
  const buckets = hitGroups.flatMap(({ times }) => [...times]).sort(([a], [b]) => a - b);
  let most = 0;
  let sum = 0;
  let oldest = 0;
  for (const [time, count] of buckets) {
    sum += count;
    for (let first = buckets[oldest]; first && time - first[0] > window; first = buckets[++oldest]) sum -= first[1];
    most = Math.max(most, sum);
  }
  return most;
}

/** How long each object has had it: a status that holds it now has held it until collection. */
function durationsOf(hitGroups: HitGroup[], bundle: BundleView): number[] {
  return hitGroups.flatMap(({ firstTime, lastTime, holders, best }) => {
    if (firstTime === null || lastTime === null) return [];
    if (holders.length === 0) return lastTime - firstTime;
    const { collectedAt } = bundle.snapshotOf(best.message.origin.cluster);
    return collectedAt === null ? [] : collectedAt - firstTime;
  });
}

/** Whether hits reach a rule's `atLeast`. `unknown`: that turns on times which the bundle does not give. */
export function reaches({ atLeast }: Rule, hitGroups: HitGroup[], bundle: BundleView): boolean | 'unknown' {
  if (!atLeast) return true;
  const { count, within, lasting } = atLeast;
  const total = hitGroups.reduce((sum, hitGroup) => sum + hitGroup.count, 0);
  const isTimed = hitGroups.some(({ times }) => times.size > 0);
  if (count !== undefined && total >= count) {
    if (within === undefined || !isTimed || mostWithin(hitGroups, millisecondsOf(within)) >= count) return true;
  }
  if (lasting === undefined) return false;
  const durations = durationsOf(hitGroups, bundle);
  // Whoever pastes a status asks about it, though nothing tells how long it has stood.
  if (durations.length === 0 && bundle.isPaste() && hitGroups.some(({ holders }) => holders.length > 0)) return true;
  return durations.length === 0 ? 'unknown' : durations.some((duration) => duration >= millisecondsOf(lasting));
}
