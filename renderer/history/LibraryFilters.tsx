import type { ReactNode } from 'react';
import type { LibraryListing, LibraryQuery, LibrarySort } from '../../engine/api/index.ts';
import { useApi } from '../api/queries.ts';
import { Button, Select, TextField } from '../components/index.ts';
import { DAY_MS, parseTime } from '../format/time.ts';
import { navigate, setParams } from '../navigation/history.ts';
import { type Params, toPage } from '../navigation/location.ts';

const FILTERS = ['case', 'customer', 'product', 'rule', 'status', 'from', 'to'];
const STATUSES: Record<string, { label: string; query: LibraryQuery }> = {
  open: { label: 'No resolution', query: { resolved: false } },
  resolved: { label: 'Has a resolution', query: { resolved: true } },
  stale: { label: 'Out of date', query: { outOfDate: true } },
};

const dayOf = (text = ''): number | undefined =>
  /^\d{4}-\d\d-\d\d$/.test(text) ? (parseTime(text, null) ?? undefined) : undefined;

export function queryOf(params: Params): LibraryQuery {
  const lastDay = dayOf(params.to);
  return {
    caseId: params.case,
    customer: params.customer,
    product: params.product,
    rule: params.rule,
    ...STATUSES[params.status ?? '']?.query,
    from: dayOf(params.from),
    to: lastDay === undefined ? undefined : lastDay + DAY_MS,
    sort: params.sort as LibrarySort | undefined,
    reverse: Boolean(params.reverse),
  };
}

export function LibraryFilters({ listing, params }: { listing: LibraryListing; params: Params }): ReactNode {
  const cases = useApi('listCases', {}).data ?? [];
  const plain = (values: string[]): [string, string][] => [...new Set(values)].filter(Boolean).map((it) => [it, it]);
  const choice = (name: string, any: string, options: [id: string, label: string][]): ReactNode => (
    <Select
      className="history-filter"
      label={`Filter by ${name}`}
      hideLabel
      options={[['', any], ...options].map(([id = '', label = '']) => ({ id: `=${id}`, label }))}
      value={`=${params[name] ?? ''}`}
      onChange={(id) => setParams({ [name]: id.slice(1) || undefined })}
    />
  );
  const day = (name: string, label: string): ReactNode => (
    <TextField
      className="history-day"
      label={`Collected ${name} (UTC)`}
      hideLabel
      placeholder={`${label} YYYY-MM-DD`}
      error={(params[name]?.length ?? 0) >= 10 && dayOf(params[name]) === undefined ? 'Not a date.' : null}
      value={params[name] ?? ''}
      onChange={(text) => setParams({ [name]: text || undefined }, { replace: true })}
    />
  );
  return (
    <div className="toolbar">
      {choice('case', 'Any case', plain(cases.map(({ id }) => id)))}
      {choice('customer', 'Any customer', plain(cases.map(({ customer }) => customer).sort()))}
      {choice(
        'product',
        'Any product',
        listing.products.map(({ id, name }) => [id, name]),
      )}
      {choice('rule', 'Any rule', plain(listing.rules))}
      {choice(
        'status',
        'Any status',
        Object.entries(STATUSES).map(([id, { label }]) => [id, label]),
      )}
      {day('from', 'From')}
      {day('to', 'To')}
      {FILTERS.some((name) => params[name]) && (
        <Button
          variant="quiet"
          onPress={() => navigate(toPage('library', { sort: params.sort, reverse: params.reverse }))}
        >
          Clear
        </Button>
      )}
    </div>
  );
}
