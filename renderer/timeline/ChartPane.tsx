import { type ReactNode, useState } from 'react';
import type { Chart, Lane } from '../../engine/api/index.ts';
import { VirtualList } from '../components/index.ts';
import { formatCompact, formatCount, plural } from '../format/numbers.ts';
import { formatDuration, formatRange } from '../format/time.ts';
import { useSize } from '../state/size.ts';
import { FindingMarks } from './FindingMarks.tsx';
import { AXIS_WIDTH, Plot } from './Plot.tsx';
import { isWithin, setRange, shareOf } from './range.ts';
import { SourceName } from './SourceName.tsx';
import { Strip } from './Strip.tsx';

/** The room left and right of the time axis, which the plot, the marks and the lanes share. */
const [LEFT, RIGHT] = [260, 64];
const SERIES = [
  ['errors', 'Errors'],
  ['warnings', 'Warnings'],
  ['lines', 'All lines'],
] as const;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function describe({ name, lines, warnings, errors, restarts, gaps }: Lane): string {
  const counts = { error: sum(errors), warning: sum(warnings), restart: restarts.length, gap: gaps.length };
  const parts = Object.entries(counts).flatMap(([word, count]) => (count > 0 ? plural(count, word) : []));
  return `${name}: ${parts.join(', ') || (sum(lines) > 0 ? 'no errors' : 'silent')}`;
}

function Legend({ chart, lane, bucket }: { chart: Chart; lane: Lane; bucket: number | null }): ReactNode {
  const start = chart.from + (bucket ?? 0) * chart.bucketMs;
  const bar = chart.bucketMs < 1000 ? `${chart.bucketMs} ms` : formatDuration(chart.bucketMs);
  return (
    <div className="timeline-legend small" style={{ width: LEFT - AXIS_WIDTH }}>
      <p className="muted truncate">
        {bucket === null
          ? `One bar is ${bar}. Drag to zoom.`
          : formatRange(start, start + chart.bucketMs, chart.bucketMs < 60_000 ? 'second' : 'minute').replace(
              / \d{4}/g,
              '',
            )}
      </p>
      {SERIES.map(([series, label]) => (
        <div key={series} className="row">
          <span className={`timeline-swatch timeline-${series}`} />
          <span className="grow">
            {label}
            {series === 'lines' && <span className="muted"> (right)</span>}
          </span>
          <span className="numeric">
            {formatCount(bucket === null ? sum(lane[series]) : (lane[series][bucket] ?? 0))}
          </span>
        </div>
      ))}
      <div className="row muted">
        <span className="timeline-swatch timeline-restart" /> Restart
        <span className="timeline-swatch timeline-gap" /> Gap
      </div>
    </div>
  );
}

interface ChartPaneProps {
  bundle: string;
  chart: Chart;
  /** What the lanes are, such as `sources`. */
  noun: string;
  selected: string | undefined;
  /** The selected lane, where the chart does not have it. */
  unranked: Lane | undefined;
  /** A moment to mark. */
  moment: number | undefined;
  onSelect: (lane: string | undefined, how: 'pointer' | 'keyboard') => void;
}

export function ChartPane({ bundle, chart, noun, selected, unranked, moment, onSelect }: ChartPaneProps): ReactNode {
  const [measure, size] = useSize();
  const [bucket, setBucket] = useState<number | null>(null);
  const width = Math.max(0, size.width - LEFT - RIGHT);
  const height = Math.max(116, Math.min(220, Math.round(size.height * 0.4)));
  const lanes = [chart.total, ...(unranked ? [unranked] : []), ...chart.lanes];
  const index = selected === undefined ? 0 : lanes.findIndex(({ name }) => name === selected);
  const lane = lanes[index] ?? chart.total;
  const all = `All ${noun} (${formatCount(chart.lanes.length + chart.moreLanes)})`;
  const nameOf = ({ name }: Lane): string =>
    name || (chart.moreLanes > 0 ? `${all}, worst ${chart.lanes.length} below` : all);

  return (
    <div ref={measure} className="screen timeline-chart">
      <div className="timeline-marks">
        <span className="muted small">Findings</span>
        <div style={{ left: LEFT }}>
          <FindingMarks bundle={bundle} range={chart} width={width} />
        </div>
      </div>
      <div className="timeline-plot-row" style={{ height }}>
        <Legend chart={chart} lane={lane} bucket={bucket} />
        {width > 0 && (
          <Plot
            chart={chart}
            lane={lane}
            width={width + 2 * AXIS_WIDTH}
            height={height}
            onBrush={setRange}
            onPoint={setBucket}
          />
        )}
        {moment !== undefined && isWithin(moment, chart) && (
          <div className="timeline-moment" style={{ left: LEFT + shareOf(moment, chart) * width }} />
        )}
      </div>
      <VirtualList
        label={`Activity of the ${noun}`}
        className="timeline-lanes"
        items={lanes}
        rowHeight={22}
        selected={index}
        onSelect={({ name }, _index, how) => onSelect(name || undefined, how)}
        rowProps={(each) => {
          const text = describe({ ...each, name: nameOf(each) });
          return { 'aria-label': text, title: text };
        }}
      >
        {(each) => (
          <>
            <span className="timeline-lane-name row" style={{ width: LEFT }}>
              <SourceName className="grow" name={nameOf(each)} />
              {sum(each.errors) > 0 && <span className="text-error numeric">{formatCompact(sum(each.errors))}</span>}
            </span>
            <span style={{ width }}>
              <Strip chart={chart} lane={each} />
            </span>
          </>
        )}
      </VirtualList>
    </div>
  );
}
