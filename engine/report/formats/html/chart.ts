import type { TimelineRow } from '../timeline.ts';
import { formatTime, seenOf, shorten } from '../wording.ts';
import { type Markup, markup } from './markup.ts';

const WIDTH = 760;
const MARGIN = 8;
const ROW = 38;
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const TICK_STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((n) => n * MINUTE),
  ...[1, 2, 3, 6, 12].map((n) => n * HOUR),
  ...[1, 2, 7, 14, 28].map((n) => n * DAY),
];
const MAX_TICKS = 7;

function tickLabel(time: number, step: number, isFirst: boolean): string {
  const iso = new Date(time).toISOString();
  if (step >= DAY) return iso.slice(0, 10);
  return isFirst || time % DAY === 0 ? `${iso.slice(5, 10)} ${iso.slice(11, 16)}` : iso.slice(11, 16);
}

/** One bar for each finding, from first to last seen, and a line where the bundle was collected. */
export function timelineChart(rows: TimelineRow[], collectedAt: string | null): Markup {
  const times = [...rows.flatMap(({ first, last }) => [first, last]), collectedAt ?? []]
    .flat()
    .map((time) => Date.parse(time));
  const [earliest, latest] = [Math.min(...times), Math.max(...times)];
  const wanted = (latest - earliest) / (MAX_TICKS - 1);
  const step = TICK_STEPS.find((each) => each >= wanted) ?? Math.ceil(wanted / DAY) * DAY;
  const start = Math.floor(earliest / step) * step;
  const steps = Math.max(1, Math.ceil((latest - start) / step));
  const x = (time: number): number => Math.round(MARGIN + ((time - start) / (steps * step)) * (WIDTH - 2 * MARGIN));
  const top = collectedAt ? 22 : 4;
  const bottom = top + rows.length * ROW + 4;

  const ticks = Array.from({ length: steps + 1 }, (_, index) => {
    const time = start + index * step;
    const anchor = index === 0 ? 'start' : index === steps ? 'end' : 'middle';
    return markup`<line class="grid" x1="${x(time)}" x2="${x(time)}" y1="${top}" y2="${bottom}"/>
      <text class="tick" x="${x(time)}" y="${bottom + 16}" text-anchor="${anchor}">${tickLabel(time, step, index === 0)}</text>`;
  });
  const bars = rows.map(({ finding, number, first, last }, index) => {
    const [from, to, y] = [x(Date.parse(first)), x(Date.parse(last)), top + index * ROW];
    return markup`<g><title>${seenOf(finding.occurrences, first, last)}</title>
      <text class="label" x="${MARGIN}" y="${y + 15}">${number === null ? '↳' : `${number}.`} ${shorten(finding.title, 105)}</text>
      <rect class="${finding.state === 'resolved' ? 'info' : finding.severity}" x="${from - 4}" y="${y + 22}" width="${to - from + 8}" height="8" rx="4"/></g>`;
  });
  const at = collectedAt ? x(Date.parse(collectedAt)) : 0;
  const collected =
    collectedAt &&
    markup`<line class="collected" x1="${at}" x2="${at}" y1="${top - 4}" y2="${bottom}"/>
      <text class="tick" x="${at}" y="12" text-anchor="${at > WIDTH / 2 ? 'end' : 'start'}">collected ${formatTime(collectedAt)}</text>`;
  return markup`<svg class="timeline" viewBox="0 0 ${WIDTH} ${bottom + 22}" role="img" aria-label="When each finding was first and last seen">${ticks}${collected}${bars}</svg>`;
}
