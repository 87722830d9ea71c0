import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pattern, PatternFilter } from '../../engine/api/index.ts';
import { callToEnd } from '../api/sliced.ts';
import {
  Badge,
  type Column,
  DataTable,
  DetailPane,
  EmptyState,
  ErrorState,
  FilterField,
  levelOf,
  Loading,
  Select,
  SeverityIcon,
} from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { formatRange, formatTime } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import { usePages } from './pages.ts';
import { PatternLines } from './PatternLines.tsx';
import { Sparkline } from './Sparkline.tsx';
import './patterns.css';

const SORTS = [
  { id: 'count', label: 'Most frequent' },
  { id: 'rarest', label: 'Rarest' },
  { id: 'firstSeen', label: 'Newest first seen' },
  { id: 'lastSeen', label: 'Newest last seen' },
] as const;
const LEVELS = [
  { id: 'all', label: 'Warnings and errors' },
  { id: 'error', label: 'Errors' },
  { id: 'warning', label: 'Warnings' },
];
const RULES = [
  { id: 'all', label: 'Known or not' },
  { id: 'yes', label: 'Known to a rule' },
  { id: 'no', label: 'Not known to any rule' },
];

function seen(time: number | null, { inferred }: Pattern): ReactNode {
  const text = time === null ? 'no time' : formatTime(time, 'minute').replace(' UTC', inferred.length > 0 ? '*' : '');
  return <span className="muted small">{text}</span>;
}

const COLUMNS: Column<Pattern>[] = [
  { id: 'count', title: 'Count', width: 84, align: 'end', cell: ({ count }) => formatCount(count) },
  {
    id: 'text',
    title: 'Pattern',
    cell: ({ level, text, matched, count }) => (
      <span className="row" title={text}>
        <SeverityIcon severity={level} />
        <span className="mono truncate grow">{text}</span>
        {matched > 0 && (
          <Badge tone="accent" title={`A rule matches ${formatCount(matched)} of ${plural(count, 'line')}`}>
            {matched === count ? 'Known' : 'Partly known'}
          </Badge>
        )}
      </span>
    ),
  },
  { id: 'spark', title: 'Over time', width: 136, cell: (pattern) => <Sparkline pattern={pattern} /> },
  { id: 'first', title: 'First seen (UTC)', width: 144, cell: (row) => seen(row.firstSeen, row) },
  { id: 'last', title: 'Last seen (UTC)', width: 144, cell: (row) => seen(row.lastSeen, row) },
];

export function Patterns({ bundle: { id: bundle }, params }: TabProps): ReactNode {
  const filter: PatternFilter = {
    text: params.q,
    level: levelOf(params.level),
    known: params.known === 'yes' ? true : params.known === 'no' ? false : undefined,
    sort: SORTS.find(({ id }) => id === params.sort)?.id ?? 'count',
  };
  const { query, loadMore } = usePages(
    ['listPatterns', bundle, filter],
    (page, signal) => callToEnd('listPatterns', { bundle, ...filter, ...page }, signal),
    ({ total }) => total,
  );
  const patterns = query.data?.pages.flatMap((page) => page.patterns) ?? [];
  const [totals, span] = [query.data?.pages[0], patterns[0]?.span];
  const isFiltered = Boolean(filter.text ?? filter.level) || filter.known !== undefined;

  return (
    <div className="screen">
      <div className="toolbar">
        <FilterField
          label="Filter patterns"
          className="grow"
          value={params.q}
          onChange={(q) => setParams({ q }, { replace: true })}
        />
        <Select
          label="Level"
          hideLabel
          options={LEVELS}
          value={filter.level ?? 'all'}
          onChange={(level) => setParams({ level })}
        />
        <Select
          label="Rules"
          hideLabel
          options={RULES}
          value={params.known ?? 'all'}
          onChange={(known) => setParams({ known })}
        />
        <Select label="Sort" hideLabel options={SORTS} value={filter.sort} onChange={(sort) => setParams({ sort })} />
      </div>
      <DetailPane
        id="patterns"
        label="lines"
        detail={
          params.pattern && <PatternLines bundle={bundle} id={params.pattern} selected={Number(params.at ?? -1)} />
        }
      >
        <div className="screen">
          {query.isPending && <Loading label="Grouping warnings and errors…" />}
          {query.isError && <ErrorState error={query.error} onRetry={() => void query.refetch()} />}
          {totals?.total === 0 && (
            <EmptyState icon={Layers} title={isFiltered ? 'No pattern matches' : 'No warnings or errors'}>
              {isFiltered
                ? 'Names and numbers are left out of patterns. Search finds those.'
                : 'No log in this bundle has one.'}
            </EmptyState>
          )}
          {patterns.length > 0 && (
            <DataTable
              key={JSON.stringify(filter)}
              label="Patterns"
              columns={COLUMNS}
              rows={patterns}
              isSelected={({ id }) => id === params.pattern}
              onSelect={({ id }, how) => setParams({ pattern: id, at: undefined }, { replace: how === 'keyboard' })}
              onOpen={() => document.querySelector<HTMLElement>('.entry-list')?.focus()}
              onEndReached={loadMore}
            />
          )}
        </div>
      </DetailPane>
      <div className="statusbar">
        <output className="grow">
          {totals && `${plural(totals.total, 'pattern')} in ${plural(totals.lines, 'line')}`}
        </output>
        {patterns.some(({ inferred }) => inferred.length > 0) && <span>* year or zone inferred</span>}
        {span && <span className="truncate">Over time: {formatRange(span.from, span.to)}</span>}
      </div>
    </div>
  );
}
