import type { Finding } from '../../model/index.ts';
import type { CaseReport } from '../case-report.ts';
import { type Outline, worstFirst } from './outline.ts';
import { counted, formatTime } from './wording.ts';

const MAX_ROWS = 10;
const SYMPTOM_ROWS = 3;

/** When a finding was first and last seen, as ISO times. */
export interface TimelineRow {
  finding: Finding;
  /** Its number in the report; null for a symptom, which follows its cause. */
  number: number | null;
  first: string;
  last: string;
}

function rowOf(finding: Finding, number: number | null): TimelineRow[] {
  const [first, last] = [finding.firstSeen ?? finding.lastSeen, finding.lastSeen ?? finding.firstSeen];
  return first && last ? [{ finding, number, first, last }] : [];
}

/** Where room is short, the causes that matter now come before any symptom. */
export function timelineOf({ sections }: Outline): { title: string; rows: TimelineRow[] } {
  const stories = sections.flatMap(({ brief, stories }) =>
    stories.map(({ number, finding, symptoms }) => ({
      brief,
      own: rowOf(finding, number),
      symptoms: worstFirst(symptoms).flatMap((symptom) => rowOf(symptom, null)),
    })),
  );
  const all = stories.flatMap(({ own, symptoms }) => [...own, ...symptoms]);
  const wanted = new Set([
    ...stories.flatMap(({ brief, own }) => (brief ? [] : own)),
    ...stories.flatMap(({ own, symptoms }) => [...own, ...symptoms.slice(0, SYMPTOM_ROWS)]),
  ]);
  const kept = new Set([...wanted].slice(0, MAX_ROWS));
  return {
    title: kept.size < all.length ? `Timeline (${kept.size} of ${counted(all.length, 'finding')})` : 'Timeline',
    rows: all.filter((row) => kept.has(row)),
  };
}

/** The timeline as sentences in order of time, for formats that cannot draw. */
export function momentsOf({ bundle }: CaseReport, rows: TimelineRow[]): string[] {
  const moments = rows.flatMap(({ finding: { title }, first, last }): [string, string][] =>
    formatTime(first) === formatTime(last)
      ? [[first, `seen: ${title}`]]
      : [
          [first, `first seen: ${title}`],
          [last, `last seen: ${title}`],
        ],
  );
  if (moments.length > 0 && bundle.collectedAt) moments.push([bundle.collectedAt, 'bundle collected']);
  return moments
    .sort(([a], [b]) => Date.parse(a) - Date.parse(b))
    .map(([time, text]) => `${formatTime(time)}, ${text}`);
}
