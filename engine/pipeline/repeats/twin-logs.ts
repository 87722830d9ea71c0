import { append, type Origin } from '../../model/index.ts';
import { parseLine } from '../../read/logs/headers.ts';
import type { LineRange } from '../../read/logs/whole-line.ts';
import type { TextFile } from '../../read/reader.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';

const WRITERS = ['cluster', 'node', 'namespace', 'pod', 'container', 'deployment', 'instance', 'job'] as const;
/** A journal may open with a header and notices of its own. */
const OPENING_LINES = 10;

export const couldBeOneWriter = (a: Origin, b: Origin): boolean =>
  WRITERS.every((part) => !a[part] || !b[part] || a[part] === b[part]);

/** A journal has a host's full name where rsyslog has its first part. */
export const shortHost = (name: string): string => name.toLowerCase().replace(/\.[a-z].*/, '');

/** The host in the prefix of a journal's or a syslog's first lines. */
export function hostNamedIn(file: TextFile, { line: first, endLine }: LineRange): string | undefined {
  for (let line = first; line <= Math.min(endLine, first + OPENING_LINES - 1); line++) {
    const host = parseLine(file.line(line)).origin?.node;
    if (host !== undefined) return host;
  }
  return undefined;
}

interface Author {
  /** The pod, the BOSH job or the host. */
  name: string;
  /** Set where the whole log is one unit's. */
  unit?: string;
}

const authors = new WeakMap<StoredLog, Author | null>();

function findAuthor(store: BundleStore, log: StoredLog): Author | null {
  const { pod, job, instance, node, unit } = log.origin;
  if (pod) return { name: `pod ${pod}` };
  if (job) return instance ? { name: `job ${instance} ${job}` } : null;
  const named = hostNamedIn(store.textFile(log.file), log);
  const host = named ?? node ?? instance;
  return host === undefined ? null : { name: `host ${shortHost(host)}`, unit: named === undefined ? unit : undefined };
}

function authorOf(store: BundleStore, log: StoredLog): Author | null {
  if (!authors.has(log)) authors.set(log, findAuthor(store, log));
  return authors.get(log) ?? null;
}

/** As a rotated log and the next do, or two runs of a container. They may share the second in which they meet. */
function endsBefore(a: StoredLog, b: StoredLog): boolean {
  const [start = NaN, end = NaN, nextStart = NaN, nextEnd = NaN] = [
    a.firstTime,
    a.lastTime,
    b.firstTime,
    b.lastTime,
  ].map((time) => Math.floor((time ?? NaN) / 1000));
  return end < nextStart || (end === nextStart && start < end && nextStart < nextEnd);
}

/** Whether two logs of one author may hold the same line, as a journal and a syslog do. */
export function areTwins(store: BundleStore, a: StoredLog, b: StoredLog): boolean {
  if (a.file === b.file || endsBefore(a, b) || endsBefore(b, a) || !couldBeOneWriter(a.origin, b.origin)) return false;
  const [unit, other] = [authorOf(store, a)?.unit, authorOf(store, b)?.unit];
  return !unit || !other || unit === other;
}

/** Parts logs by each part of the origin that they all have. One pod's name may be in a thousand namespaces. */
function byWriter(logs: StoredLog[]): StoredLog[][] {
  const known = WRITERS.filter((part) => logs.every(({ origin }) => origin[part]));
  const groups = new Map<string, StoredLog[]>();
  for (const log of logs) append(groups, known.map((part) => log.origin[part]).join('\n'), log);
  return [...groups.values()];
}

/** Those of some logs that have a twin among them, by author. Logs of no known author have none. */
export function twinsAmong(store: BundleStore, logs: Iterable<StoredLog>): StoredLog[][] {
  const byAuthor = new Map<string, StoredLog[]>();
  for (const log of logs) {
    const name = (log.firstTime ?? log.lastTime) === null ? undefined : authorOf(store, log)?.name;
    if (name !== undefined) append(byAuthor, name, log);
  }
  return [...byAuthor.values()]
    .flatMap((own) => (own.length > 1 ? byWriter(own) : []))
    .map((own) => own.filter((log) => own.some((other) => areTwins(store, log, other))))
    .filter((twins) => twins.length > 0);
}
