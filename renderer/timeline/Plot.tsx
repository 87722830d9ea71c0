import { type ReactNode, useEffect, useEffectEvent, useRef, useSyncExternalStore } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Chart, Lane, TimeRange } from '../../engine/api/index.ts';
import { formatCompact } from '../format/numbers.ts';
import { DAY_MS, formatDate } from '../format/time.ts';

export const AXIS_WIDTH = 48;
const DARK = '(prefers-color-scheme: dark)';
const COUNT_STEPS = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();

interface PlotProps {
  chart: Chart;
  lane: Lane;
  width: number;
  height: number;
  onBrush: (range: TimeRange) => void;
  /** The bucket under the pointer. */
  onPoint: (bucket: number | null) => void;
}

function onSchemeChange(listener: () => void): () => void {
  const query = matchMedia(DARK);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

function tickOf(time: number, step: number): string {
  const clock = new Date(time).toISOString().slice(11, step < 1000 ? 23 : step < 60_000 ? 19 : 16);
  if (step >= 28 * DAY_MS) return formatDate(time).replace(/^\d+ /, '');
  return time % DAY_MS === 0 ? formatDate(time).replace(/ \d+$/, '') : clock;
}

/** All lines as a backdrop, on the right scale; errors and warnings as stacked bars, on the left one. */
export function Plot({ chart, lane, width, height, onBrush, onPoint }: PlotProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const scheme = useSyncExternalStore(onSchemeChange, () => matchMedia(DARK).matches);
  const brush = useEffectEvent(onBrush);
  const point = useEffectEvent(onPoint);

  useEffect(() => {
    if (!element.current) return;
    const style = getComputedStyle(element.current);
    const token = (name: string): string => style.getPropertyValue(name);
    const axis = { stroke: token('--text-muted'), font: `11px ${token('--font-sans')}`, ticks: { show: false } };
    const counts = { ...axis, size: AXIS_WIDTH, space: 26, incrs: COUNT_STEPS };
    const values = (_plot: UPlot, ticks: number[]): string[] => ticks.map(formatCompact);
    const range = (_plot: UPlot, _min: number, max: number): UPlot.Range.MinMax => [0, Math.max(2, max * 1.05)];
    const bars = (scale: string, colour: string, size: number): UPlot.Series => ({
      scale,
      fill: token(colour),
      width: 0,
      points: { show: false },
      paths: UPlot.paths.bars?.({ size: [size, Infinity] }),
    });
    const middles = lane.lines.map((_, at) => chart.from + (at + 0.5) * chart.bucketMs);
    const problems = lane.errors.map((errors, at) => errors + (lane.warnings[at] ?? 0));
    const plot = new UPlot(
      {
        width,
        height,
        ms: 1,
        padding: [8, 0, 0, 0],
        tzDate: (time) => UPlot.tzDate(new Date(time), 'Etc/UTC'),
        legend: { show: false },
        cursor: { y: false, points: { show: false }, drag: { x: true, y: false, setScale: false, dist: 4 } },
        scales: { x: { range: [chart.from, chart.to] }, lines: { range }, problems: { range } },
        series: [
          {},
          bars('lines', '--timeline-lines', 1),
          bars('problems', '--timeline-warnings', 0.6),
          bars('problems', '--timeline-errors', 0.6),
        ],
        axes: [
          {
            ...axis,
            size: 22,
            gap: 4,
            space: chart.bucketMs < 100 ? 90 : 62,
            grid: { stroke: token('--border'), width: 1 },
            values: (_plot, ticks, _axis, _space, step) => ticks.map((time) => tickOf(time, step)),
          },
          { ...counts, values, scale: 'problems', grid: { stroke: token('--border'), width: 1 } },
          { ...counts, values, scale: 'lines', side: 1, grid: { show: false } },
        ],
        hooks: {
          setCursor: [({ cursor }) => point(cursor.idx ?? null)],
          setSelect: [
            (self) => {
              const { left, width: brushed } = self.select;
              if (brushed > 0) brush({ from: self.posToVal(left, 'x'), to: self.posToVal(left + brushed, 'x') });
            },
          ],
        },
      },
      [middles, lane.lines, problems, lane.errors],
      element.current,
    );
    return () => plot.destroy();
  }, [chart, lane, width, height, scheme]);

  return <div ref={element} className="timeline-plot" aria-hidden />;
}
