const UNITS: [string, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
];

/** Such as "40 minutes": in the largest unit of which there are at least two. */
export function spoken(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => milliseconds >= 2 * length) ?? ['second', 1000];
  const count = Math.round(milliseconds / size);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/** Of two times, either of which may be unknown. */
export function earlier(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

export function later(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}

const AGE = /^(?=\d)(?:(\d+)y)?(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/;
/** For kubectl a year has 365 days. */
const AGE_UNITS = [365 * 86_400_000, 86_400_000, 3_600_000, 60_000, 1000];

/** The milliseconds in an age as kubectl prints it, such as `73s` or `4d2h`. Null for `<unknown>` and other text. */
export function parseAge(text: string): number | null {
  const counts = AGE.exec(text.trim());
  return counts && AGE_UNITS.reduce((sum, size, index) => sum + size * Number(counts[index + 1] ?? 0), 0);
}

/** Null until there is enough to go by. `started` is a reading of `performance.now()`. */
export function secondsLeft(started: number, { fraction }: { fraction: number | null }): number | null {
  const elapsed = (performance.now() - started) / 1000;
  if (fraction === null || fraction < 0.01 || elapsed < 1) return null;
  return Math.ceil((elapsed * (1 - fraction)) / fraction);
}
