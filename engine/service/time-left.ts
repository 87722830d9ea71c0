import type { Progress } from '../pipeline/progress.ts';

/** Null until there is enough to go by. `started` is a reading of `performance.now()`. */
export function secondsLeft(started: number, { fraction }: Progress): number | null {
  const elapsed = (performance.now() - started) / 1000;
  if (fraction === null || fraction < 0.01 || elapsed < 1) return null;
  return Math.ceil((elapsed * (1 - fraction)) / fraction);
}
