import { SearchX, TextSearch } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { StoredBundle } from '../../engine/api.ts';
import { Button, Callout, EmptyState, levelOf, Loading, ProgressBar } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatBytes, plural } from '../format/numbers.ts';
import { formatTime } from '../format/time.ts';
import { setParams } from '../navigation/history.ts';
import type { Params } from '../navigation/location.ts';
import { useStore } from '../state/store.ts';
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
  };
  return { bundle: id, query, context: Number(params.context ?? 0) };
}

const same = (a: Request | null | undefined, b: Request | null): boolean => JSON.stringify(a) === JSON.stringify(b);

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
  const { path, level, from, to } = request.query;
  return (
    <EmptyState
      icon={SearchX}
      title={status === 'done' ? 'No line matches' : 'No line had matched when the search stopped'}
    >
      {(path ?? level ?? from ?? to) !== undefined &&
        'Filters are on. A level or a time keeps the search to log lines that have one.'}
    </EmptyState>
  );
}

export function Search({ bundle, params }: TabProps): ReactNode {
  const request = requestOf(bundle, params);
  const latest = useStore(latestRun);
  const run = same(latest?.request, request) ? latest : null;

  const follow = useEffectEvent(() => {
    if (!request) cancelSearch();
    else if (!same(latestRun.get()?.request, request)) void startSearch(request);
  });
  useEffect(() => follow(), [params]);

  function search(next: Params): void {
    const again = requestOf(bundle, next);
    if (again && same(run?.request, again)) void startSearch(again);
    setParams(next);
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
      {run && (run.files.length > 0 ? <Results run={run} /> : <NoResults run={run} />)}
      {run && (
        <div className="statusbar search-status">
          <output className="truncate grow numeric" aria-busy={run.status === 'running'}>
            {summaryOf(run)}
          </output>
          {run.status === 'running' && (
            <>
              <ProgressBar label="Searching" fraction={run.fraction} />
              <Button size="small" onPress={cancelSearch}>
                Cancel
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
