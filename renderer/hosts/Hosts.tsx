import { ServerOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HostSummary } from '../../engine/api/index.ts';
import { useSliced } from '../api/sliced.ts';
import { type Column, DataTable, EmptyState, FilterField, Loaded, ProgressBar } from '../components/index.ts';
import type { TabProps } from '../extension.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { navigate, setParams } from '../navigation/history.ts';
import { toHost } from '../navigation/location.ts';
import { HostView } from './HostView.tsx';
import { Gauge, NotCollected } from './parts.tsx';
import './hosts.css';

const counted = (id: 'boots' | 'restarts' | 'oomKills', title: string): Column<HostSummary> => ({
  id,
  title,
  width: 108,
  align: 'end',
  sortBy: (host) => host[id],
  cell: ({ [id]: count, partial }) =>
    count === null ? (
      <NotCollected />
    ) : (
      <span className={id === 'oomKills' && count > 0 ? 'text-error' : ''}>
        {formatCount(count)}
        {partial.includes(id) && <span title="Only some of the logs were collected">+</span>}
      </span>
    ),
});

const measured = (id: 'diskPercent' | 'memoryPercent', title: string): Column<HostSummary> => ({
  id,
  title,
  width: 124,
  sortBy: (host) => host[id],
  cell: ({ [id]: percent }) => (percent === null ? <NotCollected /> : <Gauge percent={percent} />),
});

const COLUMNS: Column<HostSummary>[] = [
  {
    id: 'host',
    title: 'Host',
    grow: 3,
    sortBy: ({ id }) => id,
    cell: ({ name, cluster }) => (
      <span title={name}>
        <span className="link">{name}</span> <span className="muted">{cluster}</span>
      </span>
    ),
  },
  {
    id: 'state',
    title: 'State',
    grow: 2,
    sortBy: ({ state }) => state,
    cell: ({ state, isFailing }) =>
      state ? (
        <span className={isFailing ? 'text-error' : ''} title={state}>
          {state}
        </span>
      ) : (
        <NotCollected />
      ),
  },
  counted('boots', 'Boots'),
  counted('restarts', 'Unit restarts'),
  counted('oomKills', 'OOM kills'),
  measured('diskPercent', 'Fullest disk'),
  measured('memoryPercent', 'Memory'),
];

function HostList({ bundle, hosts, filter }: { bundle: string; hosts: HostSummary[]; filter: string }): ReactNode {
  const [cursor, setCursor] = useState<string>();
  const shown = hosts.filter(({ id, state }) =>
    `${id} ${state ?? ''}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const open = ({ id }: HostSummary): void => navigate(toHost(bundle, id));
  if (hosts.length === 0) {
    return (
      <EmptyState icon={ServerOff} title="The bundle has no host data">
        It has no Node or BOSH instance, and no journal, syslog, kernel log or output of df or free.
      </EmptyState>
    );
  }
  return (
    <div className="screen">
      <div className="toolbar">
        <FilterField
          label="Filter hosts"
          value={filter}
          onChange={(text) => setParams({ filter: text }, { replace: true })}
        />
        <output className="muted small">
          {shown.length < hosts.length && `${formatCount(shown.length)} of `}
          {plural(hosts.length, 'host')}
        </output>
      </div>
      <DataTable
        label="Hosts"
        rowHeight={32}
        columns={COLUMNS}
        rows={shown}
        isSelected={({ id }) => id === cursor}
        onSelect={(host, how) => (how === 'pointer' ? open(host) : setCursor(host.id))}
        onOpen={open}
      />
    </div>
  );
}

export function Hosts({ bundle, params }: TabProps): ReactNode {
  const [fraction, setFraction] = useState<number | null>(null);
  const query = useSliced('listHosts', { bundle: bundle.id }, { onProgress: setFraction });
  if (query.isPending && fraction !== null) {
    return (
      <div className="hosts-progress stack">
        <span className="muted">Reading the hosts’ logs…</span>
        <ProgressBar label="Reading the hosts’ logs" fraction={fraction} />
      </div>
    );
  }
  return (
    <Loaded query={query}>
      {(hosts) =>
        params.host ? (
          <HostView bundle={bundle.id} host={params.host} params={params} />
        ) : (
          <HostList bundle={bundle.id} hosts={hosts} filter={params.filter ?? ''} />
        )
      }
    </Loaded>
  );
}
