import { readTime, UserError } from '../engine/api/index.ts';
import { timeInUtc } from '../engine/explore/typed-time/in-bundle.ts';
import { readWritten } from '../engine/explore/typed-time/written.ts';
import type { BundleStore } from '../engine/store/store.ts';
import { toEnd } from '../engine/workers/slices.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;

/** Times are UTC unless they say otherwise. Null for anything else, and for a day that does not exist. */
export function parseDateTime(text: string): number | null {
  const [, day, time = '00:00', seconds = ':00', zone = 'Z'] = DATE_TIME.exec(text.trim()) ?? [];
  const parsed = Date.parse(`${day}T${time}${seconds}${/^[zu]/i.test(zone) ? 'Z' : zone}`);
  if (!day || Number.isNaN(parsed)) return null;
  return new Date(`${day}T00:00Z`).toISOString().startsWith(day) ? parsed : null;
}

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
      `--since takes a time such as 2026-01-30T09:00Z or 09:00, a time as a log writes it, or an age such as 2h, not "${text}".`,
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
