import { parseDateTime, readTime, UserError } from '../../model/index.ts';
import type { BundleStore } from '../../store/store.ts';
import { toEnd } from '../../workers/slices.ts';
import { timeInUtc } from './in-bundle.ts';
import { readWritten } from './written.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/**
 * Checks the text at once, and gives its time once the bundle's is known. An age or a time of day counts back
 * from the collection, never from today, so that a bundle ranks the same on any day.
 */
export function parseSince(
  text: string,
): (collectedAt: string | null, store?: BundleStore | null) => number | undefined {
  const absolute = parseDateTime(text) ?? readTime(text, null)?.from ?? null;
  if (absolute !== null) return () => absolute;
  const isAge = /^(\d+[smhd])+$/.test(text);
  const timeOfDay = parseDateTime(`1970-01-01 ${text.replace(/^(\d):/, '0$1:')}`);
  if (!isAge && (timeOfDay === null || !/^\d/.test(text))) {
    if (readWritten(text.trim())) {
      return (collectedAt, store) => {
        const utc = store && toEnd(timeInUtc(store, text));
        return utc ? parseSince(utc)(collectedAt) : undefined;
      };
    }
    throw new UserError(
      `--since accepts a time such as 2026-01-30T09:00Z or 09:00, a time as a log writes it, or an age such as 2h, not "${text}".`,
    );
  }
  const age = [...text.matchAll(/(\d+)([smhd])/g)].reduce(
    (sum, [, n, unit = '']) => sum + Number(n) * (UNIT_MS[unit] ?? 0),
    0,
  );
  return (collectedAt) => {
    if (collectedAt === null) return undefined;
    const end = Date.parse(collectedAt);
    return end - (timeOfDay === null ? age : (end - timeOfDay) % 86_400_000);
  };
}
