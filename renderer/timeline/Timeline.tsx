import { CalendarX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Chart, Lane, TimelineFilter, TimelineOutline, TimeRange } from '../../engine/api/index.ts';
import { useSliced } from '../api/sliced.ts';
import {
  EmptyState,
  FilterField,
  levelOf,
  LevelSelect,
  Loaded,
  ProgressBar,
  Select,
  SplitPane,
} from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { plural } from '../format/numbers.ts';
import { formatDate, formatTime } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { ChartPane } from './ChartPane.tsx';
import { Entries } from './Entries.tsx';
import { anchorOf, isWithin, rangeOf } from './range.ts';
import { RangeControls } from './RangeControls.tsx';
import './timeline.css';

const GROUPINGS = [
  { id: 'source', label: 'By source' },
  { id: 'node', label: 'By node' },
] as const;
const CONTENTS = [
  { id: 'all', label: 'Logs and changes' },
  { id: 'logs', label: 'Logs only' },
  { id: 'changes', label: 'Changes only' },
] as const;

function caveatsOf({ logs: { untimed, inferredYear, inferredZone }, untimedEvents }: TimelineOutline): string[] {
  const inferred = [
    inferredYear > 0 && `year inferred in ${plural(inferredYear, 'log')}`,
    inferredZone > 0 && `zone inferred in ${plural(inferredZone, 'log')}`,
  ].filter(Boolean);
  return [
    ...(inferred.length > 0 ? [`* ${inferred.join(', ')}`] : []),
    ...(untimed > 0 ? [`${plural(untimed, 'file')} without times left out`] : []),
    ...(untimedEvents > 0 ? [`${plural(untimedEvents, 'event')} without a time left out`] : []),
  ];
}

/** The selected lane stays in view when it is silent in the range, or not among the worst. */
function useUnranked(input: TimelineFilter & { bundle: string }, chart: Chart | undefined): Lane | undefined {
  const isUnranked = input.lane !== undefined && chart?.lanes.every(({ name }) => name !== input.lane);
  const { data } = useSliced('chartTimeline', isUnranked ? input : null);
  return useMemo(() => data && { ...data.total, name: input.lane ?? '' }, [data, input.lane]);
}

interface ViewProps extends Record<'whole' | 'usual', TimeRange> {
  caveats: string[];
  bundle: string;
  params: Params;
}

function View({ bundle, params, whole, usual, caveats }: ViewProps): ReactNode {
  const range = rangeOf(params, usual);
  const filter: TimelineFilter = { ...range, by: params.by === 'node' ? 'node' : 'source', source: params.source };
  const chart = useSliced('chartTimeline', { bundle, ...filter }, { keepPrevious: true });
  const unranked = useUnranked(
    { bundle, ...filter, lane: params.lane },
    chart.isPlaceholderData ? undefined : chart.data,
  );
  const level = levelOf(params.level);
  const only = params.only === 'logs' || params.only === 'changes' ? params.only : undefined;
  const linked = anchorOf(params);
  const anchor = linked && isWithin(linked.time, range) ? linked : undefined;
  const notes = [
    ...(range === usual && whole.from < usual.from ? [`Older lines go back to ${formatDate(whole.from)}`] : []),
    ...(range === usual && whole.to > usual.to ? [`Newer lines continue until ${formatTime(whole.to, 'minute')}`] : []),
    ...caveats,
  ].join(' · ');

  return (
    <div className="screen timeline">
      <div className="toolbar">
        <RangeControls bundle={bundle} range={range} whole={whole} usual={usual} />
        <span className="grow" />
        <FilterField
          label="Filter sources"
          className="timeline-filter"
          value={params.source}
          onChange={(source) => setParams({ source, lane: undefined }, { replace: true })}
        />
        <Select
          label="Group"
          hideLabel
          options={GROUPINGS}
          value={filter.by}
          onChange={(by) => setParams({ by, lane: undefined })}
        />
      </div>
      <SplitPane id="timeline" label="chart" direction="column" initial={Math.round(innerHeight * 0.37)} min={170}>
        <div className="screen" data-stale={chart.isPlaceholderData}>
          <Loaded query={chart}>
            {(data) => (
              <ChartPane
                bundle={bundle}
                chart={data}
                noun={`${filter.by}s`}
                selected={params.lane}
                unranked={unranked}
                moment={anchor?.time}
                onSelect={(lane, how) => setParams({ lane }, { replace: how === 'keyboard' })}
              />
            )}
          </Loaded>
        </div>
        <Entries
          bundle={bundle}
          filter={{ ...filter, lane: params.lane, level, only }}
          anchor={anchor}
          selected={params.entry}
        >
          <span className="grow truncate" title={notes}>
            {notes}
          </span>
          <Select
            label="Show"
            hideLabel
            options={CONTENTS}
            value={only ?? 'all'}
            onChange={(id) => setParams({ only: id })}
          />
          <LevelSelect value={level} onChange={(next) => setParams({ level: next })} />
        </Entries>
      </SplitPane>
    </div>
  );
}

export function Timeline({ bundle: { id }, params }: TabProps): ReactNode {
  const [progress, onProgress] = useState<number | null>(null);
  const outline = useSliced('outlineTimeline', { bundle: id }, { onProgress });
  if (outline.isPending && progress !== null) {
    return (
      <div className="loading timeline-progress">
        Reading the times of every log…
        <ProgressBar label="Reading times" fraction={progress} />
      </div>
    );
  }
  return (
    <Loaded query={outline}>
      {(data) =>
        data.whole && data.usual ? (
          <View bundle={id} params={params} whole={data.whole} usual={data.usual} caveats={caveatsOf(data)} />
        ) : (
          <EmptyState icon={CalendarX} title="Nothing here has a time">
            No log line, event or condition in this bundle has a timestamp. Files and Search still show them.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
