import type { Focus, FocusMatches } from '../../engine/api/index.ts';
import { plural } from '../format/numbers.ts';
import { DAY_MS, formatTime, parseTime } from '../format/time.ts';

/** Reads a complaint: words, a time, or `words since time`. A time of day is the last one before the collection. */
export function parseFocus(typed: string, collectedAt: string | null): Focus | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  const [, words = '', when = text] = /^(.*?)\s*\bsince\s+(.+)$/i.exec(text) ?? [];
  const time = parseTime(when, collectedAt);
  if (time === null) return { text };
  const isTimeOfDay = parseTime(when, null) === null;
  const since = isTimeOfDay && collectedAt && time > Date.parse(collectedAt) ? time - DAY_MS : time;
  return words ? { text: words, since } : { since };
}

export function describeMatches(
  { findings, unexplained, moreUnexplained = 0, missingWords = [] }: FocusMatches,
  since?: number,
): string {
  const when = since === undefined ? '' : ` since ${formatTime(since, 'minute')}`;
  const counts = [
    findings.length > 0 && plural(findings.length, 'finding'),
    unexplained.length > 0 &&
      `${moreUnexplained > 0 ? `${unexplained.length} of ` : ''}${plural(unexplained.length + moreUnexplained, 'unexplained error')}`,
  ].filter(Boolean);
  if (counts.length === 0) return `Nothing matches${when}. The order is unchanged.`;
  const missing = missingWords.length > 0 ? ` Nothing mentions “${missingWords.join('”, “')}”.` : '';
  return `Ranked first${when && `, by what happened${when}`}: ${counts.join(' and ')}.${missing}`;
}
