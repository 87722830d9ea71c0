import type { ReactNode } from 'react';
import type {
  Boot,
  Disk,
  Figure,
  HostEvents,
  HostPage,
  Memory,
  NodeFacts,
  UnitRestarts,
} from '../../engine/api/index.ts';
import { FilePath, Link, Section, useFirstFew } from '../components/index.ts';
import { formatCount, plural } from '../format/numbers.ts';
import { formatRange, formatTime } from '../format/time.ts';
import { toLine, toTime } from '../navigation/location.ts';
import { FigureLink, formatSize, Gauge } from './parts.tsx';

const FIRST_ROWS = 10;
const SCOPES = { cgroup: 'Its cgroup’s limit', host: 'The whole host' };
const MEMORY_SOURCES = { meminfo: '/proc/meminfo', free: 'free', vitals: 'bosh vms --vitals' };

function Table<Row>({
  headings,
  rows,
  cells,
}: {
  headings: string[];
  rows: Row[];
  cells: (row: Row) => ReactNode[];
}): ReactNode {
  const [shown, more] = useFirstFew(rows, FIRST_ROWS);
  if (rows.length === 0) return null;
  return (
    <>
      <table className="hosts-table">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <tr key={index}>
              {cells(row).map((cell, column) => (
                <td key={column}>{cell ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

const cited = (figure: Figure, title: string, shown: ReactNode): ReactNode => (
  <FigureLink figure={figure} title={title}>
    {shown}
  </FigureLink>
);

function latestOf(bundle: string, ...figures: Figure[]): ReactNode {
  const time = figures
    .flatMap(({ lines }) => lines[0]?.time ?? [])
    .sort()
    .at(-1);
  return (
    time && (
      <Link className="numeric" to={toTime(bundle, time)}>
        {formatTime(time)}
      </Link>
    )
  );
}

function Lacking({ what }: { what: string }): ReactNode {
  return (
    <p className="muted">
      <strong>Not collected.</strong> The bundle has no {what} of this host.
    </p>
  );
}

interface EventsProps {
  bundle: string;
  title: string;
  events: HostEvents<unknown>;
  /** What would have told, and what to say where only a part of that is here. */
  lacking: string;
  partial: string;
  children: ReactNode;
}

function Events({
  bundle,
  title,
  events: { total, rows, sources, isPartial },
  lacking,
  partial,
  children,
}: EventsProps): ReactNode {
  return (
    <Section title={total === null ? title : `${title}: ${formatCount(total)}`}>
      {total === null && <Lacking what={lacking} />}
      {total !== null && rows.length === 0 && <p>None in the logs that were collected.</p>}
      {children}
      {total !== null && isPartial && <p className="muted small">{partial}</p>}
      {sources.length > 0 && (
        <details className="small">
          <summary className="muted">Read from {plural(sources.length, 'file')}</summary>
          {sources.map(({ file, line, from, to }) => (
            <p key={`${line} ${file}`} className="row hosts-copy">
              <Link className="truncate" to={toLine(bundle, file, line)}>
                <FilePath file={file} />
              </Link>
              <span className="muted numeric">{from && to && formatRange(from, to)}</span>
            </p>
          ))}
        </details>
      )}
    </Section>
  );
}

function whenOf({ time, after, isLatestPossible }: Boot): string {
  if (time === null) return 'Time not known';
  if (after) return `Within ${formatRange(after, time, 'second')}`;
  return isLatestPossible ? `By ${formatTime(time)}` : formatTime(time);
}

export function Boots({ bundle, boots }: { bundle: string; boots: HostPage['boots'] }): ReactNode {
  const partial = 'No kernel log or list of boots was collected, so there may be more.';
  return (
    <Events bundle={bundle} title="Boots" events={boots} lacking="kernel log or list of boots" partial={partial}>
      <Table
        headings={['Booted', 'Kernel', 'Boot id']}
        rows={boots.rows}
        cells={(boot) => [
          cited(boot.figure, `Boot: ${whenOf(boot)}`, whenOf(boot)),
          boot.kernel,
          boot.id && <code>{boot.id}</code>,
        ]}
      />
    </Events>
  );
}

export function Units({ bundle, units }: { bundle: string; units: HostPage['units'] }): ReactNode {
  const count = (figure: Figure, title: string): ReactNode =>
    units.total === null && figure.count === 0 ? null : cited(figure, title, formatCount(figure.count));
  const cells = ({ name, automatic, requested, failures, lastFailure, state }: UnitRestarts): ReactNode[] => [
    name,
    count(automatic, `Automatic restarts of ${name}`),
    count(requested, `Restarts of ${name} on request`),
    count(failures, `Failures of ${name}`),
    lastFailure,
    state &&
      cited(
        state.figure,
        `${name} at collection`,
        <span className={state.isFailing ? 'text-error' : ''}>{state.text}</span>,
      ),
    latestOf(bundle, automatic, requested, failures),
  ];
  const headings = ['Unit', 'Automatic', 'On request', 'Failures', 'Last failure', 'At collection', 'Latest'];
  return (
    <Events
      bundle={bundle}
      title="Unit restarts"
      events={units}
      lacking="log of systemd or monit"
      partial="Only the logs of some units were collected."
    >
      <Table headings={headings} rows={units.rows} cells={cells} />
    </Events>
  );
}

interface KillsProps {
  bundle: string;
  kills: HostPage['oomKills'];
  containers: NodeFacts['oomKilled'];
}

export function Kills({ bundle, kills, containers }: KillsProps): ReactNode {
  return (
    <Events
      bundle={bundle}
      title="OOM kills"
      events={kills}
      lacking="kernel log"
      partial="No kernel log was collected, so there may be more."
    >
      <Table
        headings={['Process', 'Kills', 'What ran out', 'Pod', 'Largest', 'Latest']}
        rows={kills.rows}
        cells={({ process, scope, pod, mostBytes, figure }) => [
          process,
          cited(figure, `OOM kills of ${process}`, formatCount(figure.count)),
          scope && SCOPES[scope],
          pod,
          formatSize(mostBytes),
          latestOf(bundle, figure),
        ]}
      />
      <Table
        headings={['Pod whose status reports an OOM kill', 'Container', 'Reason']}
        rows={containers}
        cells={({ pod, container, figure }) => [
          pod,
          container,
          cited(figure, `Container ${container} of ${pod}`, 'OOMKilled'),
        ]}
      />
    </Events>
  );
}

const gauge = (figure: Figure, title: string, percent: number | null): ReactNode =>
  percent === null ? null : cited(figure, title, <Gauge percent={percent} />);

export function Disks({ disks }: { disks: Disk[] }): ReactNode {
  const minor = disks.filter(({ isMinor }) => isMinor);
  const table = (rows: Disk[]): ReactNode => (
    <Table
      headings={['Mount', 'Space used', 'Inodes used', 'Size', 'Free', 'Device']}
      rows={rows}
      cells={({ mount, usedPercent, inodePercent, sizeBytes, freeBytes, device, figure }) => [
        mount,
        gauge(figure, `Disk ${mount}`, usedPercent),
        gauge(figure, `Disk ${mount}`, inodePercent),
        formatSize(sizeBytes),
        formatSize(freeBytes),
        device,
      ]}
    />
  );
  return (
    <Section title="Disks">
      {disks.length === 0 && <Lacking what="output of df or bosh vms --vitals" />}
      {table(disks.filter(({ isMinor }) => !isMinor))}
      {minor.length > 0 && (
        <details>
          <summary className="muted small">
            Images, overlays and file systems in memory: {formatCount(minor.length)}
          </summary>
          {table(minor)}
        </details>
      )}
    </Section>
  );
}

export function MemoryUse({ memory }: { memory: Memory[] }): ReactNode {
  return (
    <Section title="Memory">
      {memory.length === 0 && <Lacking what="/proc/meminfo, free or bosh vms --vitals" />}
      <Table
        headings={['From', 'Used', 'Total', 'Available', 'Swap', 'Swap used']}
        rows={memory}
        cells={({ source, usedPercent, totalBytes, availableBytes, swapBytes, swapPercent, figure }) => [
          MEMORY_SOURCES[source],
          gauge(figure, 'Memory', usedPercent),
          formatSize(totalBytes),
          formatSize(availableBytes),
          swapBytes === 0 ? 'None' : formatSize(swapBytes),
          gauge(figure, 'Memory', swapPercent),
        ]}
      />
    </Section>
  );
}

export function NodeObject({ node: { capacity, conditions } }: { node: NodeFacts }): ReactNode {
  return (
    <Section title="Node object">
      {capacity.length + conditions.length === 0 && <Lacking what="capacity or conditions" />}
      <Table
        headings={['Resource', 'Capacity', 'Allocatable']}
        rows={capacity}
        cells={({ resource, bytes, allocatable, figure }) => [
          resource,
          cited(figure, `Capacity of ${resource}`, formatSize(bytes)),
          formatSize(allocatable),
        ]}
      />
      <Table
        headings={['Condition', 'Status', 'Since']}
        rows={conditions}
        cells={({ type, status, since, isBad, figure }) => [
          type,
          cited(figure, `Condition ${type}`, <span className={isBad ? 'text-error' : ''}>{status}</span>),
          since && formatTime(since),
        ]}
      />
    </Section>
  );
}
