import { readTime } from '../../engine/api/index.ts';
import { currentLocation } from '../navigation/history.ts';
import { callToEnd } from './sliced.ts';

/** A time that was copied from a log, in UTC. Any other text comes back as it is. */
async function inUtc(bundle: string, text: string | undefined): Promise<string | undefined> {
  if (!text || readTime(text, 0)) return text;
  return (await callToEnd('readTimeInBundle', { bundle, text }, new AbortController().signal)) ?? text;
}

/** Makes the ends of a range fit for `readRange`. Null if the user has gone elsewhere meanwhile. */
export async function withTimesInUtc<Typed extends { from?: string; to?: string }>(
  bundle: string,
  typed: Typed,
): Promise<Typed | null> {
  const place = currentLocation();
  const [from, to] = [await inUtc(bundle, typed.from), await inUtc(bundle, typed.to)];
  return place === currentLocation() ? { ...typed, from, to } : null;
}

/** The same for a complaint that ends in `since` and a time. Null if there is nothing to change. */
export async function withSinceInUtc(bundle: string, complaint: string): Promise<string | null> {
  const [, words, from] = /^(.*?\bsince\s+)(.+)$/i.exec(complaint) ?? [];
  const utc = (await withTimesInUtc(bundle, { from }))?.from;
  return utc && utc !== from ? `${words}${utc}` : null;
}
