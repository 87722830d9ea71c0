import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CountRow, Counts } from '../../engine/api/index.ts';
import { Button, Callout, type Column, CopyButton, DataTable, FilePath, IconButton } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { navigate, setParams } from '../navigation/history.ts';
import { type Params, toHost } from '../navigation/location.ts';
import type { CountRun } from './count.ts';
import { HourChart } from './HourChart.tsx';
import { isSameCount, narrowingsIn, NO_VALUE, withNarrowings } from './narrowing.ts';

type Row = Omit<CountRow, 'value'> & { value: string | null };

const ROW_HEIGHT = 26;
const ROWS_IN_VIEW = 7.5;
const MOST_ROWS = 10_000;
const TITLES = { hour: 'Hour', file: 'File', node: 'Node', group: 'Value' };

const rowsOf = ({ rows, none }: Counts): Row[] => [...rows, ...(none > 0 ? [{ value: null, count: none }] : [])];

function Value({ by, value }: { by: Counts['by']; value: string | null }): ReactNode {
  if (!value) return <span className="muted">{value === null ? NO_VALUE[by] : '(empty)'}</span>;
  if (by === 'file') return <FilePath file={value} />;
  return (
    <span className={`truncate ${by === 'group' ? 'mono' : ''}`} title={value}>
      {value}
    </span>
  );
}

function columnsOf(bundle: string, counts: Counts): Column<Row>[] {
  const { by, rows, none, total } = counts;
  const most = Math.max(rows[0]?.count ?? 0, none);
  const number = { width: 90, align: 'end' as const };
  const hasMatches = rows.some(({ count, matches = count }) => matches !== count);
  const matches: Column<Row> = {
    id: 'matches',
    title: 'Matches',
    ...number,
    cell: (row) => row.matches && formatCount(row.matches),
  };
  return [
    {
      id: 'value',
      title: TITLES[by],
      grow: 3,
      sortBy: ({ value }) => value,
      cell: ({ value }) => (
        <div className="row">
          <Value by={by} value={value} />
          {by === 'node' && value && (
            <IconButton
              icon={Server}
              label={`Open the host ${value}`}
              onPress={() => navigate(toHost(bundle, value))}
            />
          )}
        </div>
      ),
    },
    { id: 'lines', title: 'Lines', ...number, sortBy: ({ count }) => count, cell: ({ count }) => formatCount(count) },
    ...(hasMatches ? [matches] : []),
    {
      id: 'share',
      title: 'Share of lines',
      grow: 2,
      cell: ({ count, value }) => (
        <div className="row">
          <span className="search-share muted small">
            {count < total / 100 ? '<1' : Math.round((100 * count) / total)}%
          </span>
          <span className="grow">
            <span className="search-bar" data-none={value === null} style={{ width: `${(100 * count) / most}%` }} />
          </span>
        </div>
      ),
    },
  ];
}

function summaryOf({ counts, status, fraction }: CountRun): string {
  const stopped = status === 'cancelled' && `stopped after ${Math.floor(fraction * 100)}% of the count`;
  if (!counts) return stopped || 'Counting…';
  const { by, total, rows, leftOut } = counts;
  const kinds = by === 'hour' ? rows.reduce((sum, { hours = 1 }) => sum + hours, 0) : rows.length;
  const noun = TITLES[by].toLowerCase();
  return [
    `${plural(total, 'line')}, ${plural(kinds, noun)}`,
    leftOut &&
      `left out: ${leftOut.isAtLeast ? 'at least ' : ''}${plural(leftOut.values, `more ${noun}`)} with ${plural(leftOut.count, 'line')}, none with more than ${formatCount(leftOut.most)}`,
    status === 'running' && 'still counting…',
    stopped,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The counts of a search, above its lines. A bar or a row narrows those lines, and a second click undoes that. */
export function CountPane({ count, params }: { count: CountRun; params: Params }): ReactNode {
  const { counts, request, error, status } = count;
  if (error) {
    return (
      <div className="search-form">
        <Callout tone="error">{error}</Callout>
      </div>
    );
  }
  if (status === 'done' && counts?.total === 0) return null;
  const { bundle, by, group } = request;
  const narrowings = narrowingsIn(params) ?? [];
  const chosen = narrowings.find((row) => isSameCount(row, request))?.value;
  const rows = counts ? rowsOf(counts) : [];

  function choose(value: string | null, replace = false): void {
    const others = narrowings.filter((row) => !isSameCount(row, request));
    setParams(withNarrowings(value === chosen && !replace ? others : [...others, { by, group, value }]), { replace });
  }

  return (
    <section className="search-counts" aria-label="Counts">
      <div className="row search-counts-header">
        <output className="grow small numeric truncate" aria-busy={status === 'running'} title={summaryOf(count)}>
          {summaryOf(count)}
        </output>
        {by === 'hour' && counts && counts.none > 0 && (
          <Button size="small" aria-pressed={chosen === null} onPress={() => choose(null)}>
            {NO_VALUE.hour}: {plural(counts.none, 'line')}
          </Button>
        )}
        {status === 'done' && counts?.leftOut && by !== 'hour' && counts.rows.length < MOST_ROWS && (
          <Button size="small" onPress={() => setParams({ top: String(10 * counts.rows.length) }, { replace: true })}>
            Show more
          </Button>
        )}
        <CopyButton
          iconOnly
          label="Copy the counts"
          text={rows.map((row) => `${row.count}\t${row.value ?? NO_VALUE[by]}`).join('\n')}
        />
      </div>
      {counts && by === 'hour' && counts.rows.length > 0 && (
        <HourChart rows={counts.rows} chosen={chosen} onChoose={choose} />
      )}
      {counts && by !== 'hour' && rows.length > 0 && (
        <div
          className="screen search-counts-rows"
          style={{ height: ROW_HEIGHT * (1 + Math.min(rows.length, ROWS_IN_VIEW)) }}
        >
          <DataTable
            label={`Lines by ${TITLES[by].toLowerCase()}`}
            rowHeight={ROW_HEIGHT}
            columns={columnsOf(bundle, counts)}
            rows={rows}
            isSelected={({ value }) => value === chosen}
            onSelect={({ value }, how) => choose(value, how === 'keyboard')}
          />
        </div>
      )}
    </section>
  );
}
