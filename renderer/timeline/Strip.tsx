import type { ReactNode } from 'react';
import type { Chart, Lane } from '../../engine/api/index.ts';
import { shareOf } from './range.ts';

const HEIGHT = 16;

/** Bars from 0 to `counts.length`, as one path. The scale is a square root, so that a few lines still show. */
export function barsPath(counts: readonly number[], peak: number, height: number, width = 1): string {
  return counts
    .map((count, at) => {
      const tall = Math.max(2, height * Math.sqrt(count / peak)).toFixed(1);
      return count > 0 ? `M${at + (1 - width) / 2} ${height}v-${tall}h${width}v${tall}z` : '';
    })
    .join('');
}

/** One lane in small, on a scale of its own. */
export function Strip({ chart, lane }: { chart: Chart; lane: Lane }): ReactNode {
  const { lines, warnings, errors, gaps, restarts } = lane;
  const peak = Math.max(1, ...lines);
  const xOf = (time: number): number => shareOf(time, chart) * lines.length;
  const problems = errors.map((count, at) => count + (warnings[at] ?? 0));
  return (
    <svg className="timeline-strip" viewBox={`0 0 ${lines.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
      <path className="timeline-lines" d={barsPath(lines, peak, HEIGHT)} />
      <path className="timeline-warnings" d={barsPath(problems, peak, HEIGHT, 0.6)} />
      <path className="timeline-errors" d={barsPath(errors, peak, HEIGHT, 0.6)} />
      <path
        className="timeline-gap"
        d={gaps.map(({ from, to }) => `M${xOf(from)} ${HEIGHT / 2}H${xOf(to)}`).join('')}
      />
      <path className="timeline-restart" d={restarts.map((time) => `M${xOf(time)} 0v${HEIGHT}`).join('')} />
    </svg>
  );
}
