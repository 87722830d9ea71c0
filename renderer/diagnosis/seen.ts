import type { Total } from '../../engine/api/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { formatRange } from '../format/time.ts';

/** `470 alerts`, or `at least 50 alerts` where the rest were not counted. */
export function describeTotal({ count, exact }: Total, noun: string): string {
  return `${exact ? '' : 'at least '}${plural(count, noun)}`;
}

/** `25 of 470`, `25+`, or `25` where that is all. */
export function describeListed(listed: number, { count, exact }: Total): string {
  return `${listed < count ? `${formatCount(listed)} of ` : ''}${formatCount(count)}${exact ? '' : '+'}`;
}

export function describeCount(count: number): string {
  return `Seen ${count === 1 ? 'once' : plural(count, 'time')}`;
}

/** `Seen 214 times, 30 Jan 2026 09:02 – 11:40 UTC` */
export function describeSeen(
  count: number,
  { firstSeen, lastSeen }: { firstSeen: string | null; lastSeen: string | null },
): string {
  const [first, last] = [firstSeen ?? lastSeen, lastSeen ?? firstSeen];
  return `${describeCount(count)}${first && last ? `, ${formatRange(first, last)}` : ''}`;
}
