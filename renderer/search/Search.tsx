import { SearchX, TextSearch } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { StoredBundle } from '../../engine/api/index.ts';
import { Button, Callout, EmptyState, levelOf, Loading, ProgressBar } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatBytes, plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { useStore } from '../state/store.ts';
import { CountPane } from './CountPane.tsx';
import { cancelCount, countRequestOf, latestCount, startCount } from './count.ts';
import { narrowingsIn } from './narrowing.ts';
import { Narrowings } from './Narrowings.tsx';
import { Results } from './Results.tsx';
import { cancelSearch, latestRun, type Request, type Run, startSearch } from './run.ts';
import { rangeIn, SearchForm } from './SearchForm.tsx';
import './search.css';

function requestOf({ id, collectedAt }: StoredBundle, params: Params): Request | null {
  const { from, to, refusal } = rangeIn(params, collectedAt);
  if (!params.q || refusal) return null;
  const query = {
    text: params.q,
    regex: Boolean(params.regex),
    matchCase: Boolean(params.case),
    path: params.path,
    level: levelOf(params.level),
    from,
    to,
    only: narrowingsIn(params),
  };
  return { bundle: id, query, context: Number(params.context ?? 0) };
}

const same = (a: object | null | undefined, b: object | null): boolean => JSON.stringify(a) === JSON.stringify(b);

function summaryOf({ files, status, fraction, request: { query } }: Run): string {
  const lines = files.reduce((sum, { count }) => sum + count, 0);
  return [
    `${plural(lines, 'line')} in ${plural(files.length, 'file')}`,
    query.from !== undefined && `from ${formatTime(query.from)}`,
    query.to !== undefined && `to ${formatTime(query.to)}`,
    (status === 'cancelled' || status === 'failed') && `stopped after ${Math.floor(fraction * 100)}% of the search`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function NoResults({ run: { status, request } }: { run: Run }): ReactNode {
  if (status === 'running') return <Loading label="Searching…" />;
  if (status === 'failed') return <div className="grow" />;
  const { path, level, from, to, only } = request.query;
  return (
    <EmptyState
      icon={SearchX}
      title={status === 'done' ? 'No line matches' : 'No line had matched when the search stopped'}
    >
      {(path ?? level ?? from ?? to ?? only) !== undefined &&
        'Filters are on. A level or a time filter limits the search to log lines that have one.'}
    </EmptyState>
  );
}

export function Search({ bundle, params }: TabProps): ReactNode {
  const request = requestOf(bundle, params);
  const latest = useStore(latestRun);
  const run = same(latest?.request, request) ? latest : null;
  const countRequest = request && countRequestOf(request, params);
  const latestCounted = useStore(latestCount);
  const count = same(latestCounted?.request, countRequest) ? latestCounted : null;
  const running = [run, count].flatMap((each) => (each?.status === 'running' ? each.fraction : []));

  const follow = useEffectEvent(() => {
    if (!countRequest) cancelCount();
    else if (!same(latestCount.get()?.request, countRequest)) void startCount(countRequest);
    if (!request) cancelSearch();
    else if (!same(latestRun.get()?.request, request)) void startSearch(request);
  });
  useEffect(() => follow(), [params]);

  function search(next: Params): void {
    const again = requestOf(bundle, next);
    if (again && same(run?.request, again)) void startSearch(again);
    const countAgain = again && countRequestOf(again, next);
    if (countAgain && count?.status !== 'done' && same(count?.request, countAgain)) void startCount(countAgain);
    setParams(next);
  }

  function cancel(): void {
    cancelSearch();
    cancelCount();
  }

  return (
    <div className="screen">
      <SearchForm bundle={bundle.id} params={params} collectedAt={bundle.collectedAt} onSearch={search} />
      {run?.error && (
        <div className="search-form">
          <Callout tone="error">{run.error}</Callout>
        </div>
      )}
      {!request && (
        <EmptyState icon={TextSearch} title="Search the whole bundle">
          {plural(bundle.files, 'file')}, {formatBytes(bundle.bytes)}, nested archives included. Secrets stay masked in
          the results.
        </EmptyState>
      )}
      {count && !run?.error && <CountPane count={count} params={params} />}
      {request && <Narrowings params={params} />}
      {run && (run.files.length > 0 ? <Results run={run} /> : <NoResults run={run} />)}
      {run && (
        <div className="statusbar search-status">
          <output className="truncate grow numeric" aria-busy={running.length > 0}>
            {summaryOf(run)}
          </output>
          {running.length > 0 && (
            <>
              <ProgressBar label="Searching" fraction={Math.min(...running)} />
              <Button size="small" onPress={cancel}>
                Cancel
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
