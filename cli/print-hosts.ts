import type { Boot, Figure, HostEvents, HostPage, HostSummary, UnitRestarts } from '../engine/api/index.ts';
import { minute, printable, table } from './output.ts';
import { bar } from './print-counts.ts';

const SOURCES_NAMED = 5;
const MOST_ROWS = 50;

const second = (iso: string | null | undefined): string => iso?.slice(0, 19).replace('T', ' ') ?? '-';
const percent = (number: number | null): string => (number === null ? '-' : `${number}%`);
const gauge = (number: number | null): string =>
  number === null ? '-' : `${percent(number).padStart(4)} ${bar(number / 100, 10)}`;
const placeOf = ({ lines: [first] }: Figure): string => (first ? `${first.file}:${first.line}` : '');

/** In the powers of 1024 that `df -h` and `free -h` use. */
function size(bytes: number | null): string {
  if (bytes === null) return '-';
  const power = Math.floor(Math.log2(Math.max(1, bytes)) / 10);
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${'KMGTPE'[power - 1]}iB`;
}

export function hostListText(hosts: HostSummary[]): string {
  const known = (number: number | null, suffix = ''): string => (number === null ? '?' : `${number}${suffix}`);
  const rows = hosts.map((host) => [
    host.cluster ? host.id : host.name,
    host.state ?? '?',
    ...(['boots', 'restarts', 'oomKills'] as const).map((key) =>
      known(host[key], host.partial.includes(key) ? '+' : ''),
    ),
    ...[host.diskPercent, host.memoryPercent].map((share) => known(share, '%')),
  ]);
  const listed = table([['HOST', 'STATE', 'BOOTS', 'RESTARTS', 'OOM KILLS', 'FULLEST DISK', 'MEMORY'], ...rows]);
  const notes = [
    rows.flat().includes('?') && '? means not collected.',
    hosts.some(({ partial }) => partial.length > 0) && '+ means at least: only some of the logs were collected.',
  ];
  return [listed, notes.filter(Boolean).join(' ')].filter(Boolean).join('\n\n');
}

function section(title: string, headings: string[], rows: string[][], notes: (string | false)[] = []): string {
  const cut = rows.length > MOST_ROWS && `And ${rows.length - MOST_ROWS} more, which --format json shows.`;
  const lines = rows.length > 0 ? table([headings, ...rows.slice(0, MOST_ROWS)]).split('\n') : [];
  return [title, ...[...lines, cut, ...notes].flatMap((line) => (line ? `  ${printable(line)}` : []))].join('\n');
}

function notesOn(
  { total, rows, sources, isPartial }: HostEvents<unknown>,
  lacking: string,
  partial: string,
): (string | false)[] {
  if (total === null) return [`Not collected: the bundle has no ${lacking} of this host.`];
  return [
    rows.length === 0 && 'None in the logs that were collected.',
    isPartial && partial,
    ...sources
      .slice(0, SOURCES_NAMED)
      .map(({ file, from, to }) => `Read ${file}${from ? `, ${minute(from)} to ${minute(to)}` : ''}`),
    sources.length > SOURCES_NAMED && `Read ${sources.length - SOURCES_NAMED} more logs.`,
  ];
}

function bootRow({ time, isLatestPossible, after, kernel, id, figure }: Boot): string[] {
  const when = after
    ? `between ${second(after)} and ${second(time)}`
    : `${isLatestPossible ? 'by ' : ''}${second(time)}`;
  return [time ? when : 'time not known', kernel ?? '-', id?.slice(0, 8) ?? '-', placeOf(figure)];
}

function unitRow(
  { name, automatic, requested, failures, lastFailure, state }: UnitRestarts,
  isCounted: boolean,
): string[] {
  const figures = [automatic, requested, failures];
  const timeOf = ({ lines }: Figure): string => lines[0]?.time ?? '';
  const [latest] = figures.filter(({ count }) => count > 0).sort((a, b) => timeOf(b).localeCompare(timeOf(a)));
  const counts = figures.map(({ count }) => (isCounted || count > 0 ? String(count) : '?'));
  const cited = latest ?? state?.figure;
  return [
    name,
    ...counts,
    lastFailure ?? '-',
    state?.text ?? '-',
    second(latest?.lines[0]?.time),
    cited ? placeOf(cited) : '',
  ];
}

function nodeSection({ node }: HostPage): string[] {
  if (!node) return [];
  const rows = [
    ...node.capacity.map(({ resource, bytes, allocatable, figure }) => [
      resource,
      `${size(bytes)}, allocatable ${size(allocatable)}`,
      placeOf(figure),
    ]),
    ...node.conditions.map(({ type, status, since, figure }) => [
      type,
      since ? `${status} since ${second(since)}` : status,
      placeOf(figure),
    ]),
    ...node.oomKilled.map(({ pod, container, figure }) => [
      'OOMKilled',
      `${pod}, container ${container}`,
      placeOf(figure),
    ]),
  ];
  return rows.length > 0 ? [section('Node object', ['FIELD', 'VALUE', 'LINE'], rows)] : [];
}

export function hostPageText(page: HostPage): string {
  const { id, name, cluster, state, boots, units, oomKills, disks, memory } = page;
  const titled = (title: string, { total }: HostEvents<unknown>): string =>
    total === null ? title : `${title}: ${total}`;
  const minor = disks.filter(({ isMinor }) => isMinor).length;
  return [
    printable(`${cluster ? id : name}${state ? ` (${state})` : ''}. Times are UTC.`),
    section(
      titled('Boots', boots),
      ['TIME', 'KERNEL', 'ID', 'LINE'],
      boots.rows.map(bootRow),
      notesOn(
        boots,
        'kernel log or list of boots',
        'No kernel log or list of boots was collected, so there may be more.',
      ),
    ),
    section(
      titled('Unit restarts', units),
      ['UNIT', 'AUTOMATIC', 'ON REQUEST', 'FAILURES', 'LAST FAILURE', 'AT COLLECTION', 'LATEST', 'LINE'],
      units.rows.map((row) => unitRow(row, units.total !== null)),
      notesOn(units, 'log of systemd or monit', 'Only the logs of some units were collected.'),
    ),
    section(
      titled('OOM kills', oomKills),
      ['PROCESS', 'KILLS', 'OUT OF MEMORY', 'POD', 'LARGEST', 'LATEST', 'LINE'],
      oomKills.rows.map(({ process, scope, pod, mostBytes, figure }) => [
        process,
        String(figure.count),
        scope ?? '-',
        pod ?? '-',
        size(mostBytes),
        second(figure.lines[0]?.time),
        placeOf(figure),
      ]),
      notesOn(oomKills, 'kernel log', 'No kernel log was collected, so there may be more.'),
    ),
    section(
      'Disks',
      ['MOUNT', 'USED', 'INODES', 'SIZE', 'FREE', 'DEVICE', 'LINE'],
      disks
        .filter(({ isMinor }) => !isMinor)
        .map((it) => [
          it.mount,
          gauge(it.usedPercent),
          percent(it.inodePercent),
          size(it.sizeBytes),
          size(it.freeBytes),
          it.device ?? '-',
          placeOf(it.figure),
        ]),
      [
        disks.length === 0 && 'Not collected: the bundle has no output of df or bosh vms --vitals for this host.',
        minor > 0 && `Images, overlays and file systems in memory: ${minor}, which --format json shows.`,
      ],
    ),
    section(
      'Memory',
      ['USED', 'TOTAL', 'AVAILABLE', 'SWAP', 'SWAP USED', 'LINE'],
      memory.map((it) => [
        gauge(it.usedPercent),
        size(it.totalBytes),
        size(it.availableBytes),
        size(it.swapBytes),
        percent(it.swapPercent),
        placeOf(it.figure),
      ]),
      [
        memory.length === 0 &&
          'Not collected: the bundle has no /proc/meminfo, free or bosh vms --vitals for this host.',
      ],
    ),
    ...nodeSection(page),
  ].join('\n\n');
}
