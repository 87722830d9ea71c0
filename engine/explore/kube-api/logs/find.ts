import { KnownObjects } from '../../../layout/known-objects.ts';
import { findMachines } from '../../../layout/machines.ts';
import { Origins } from '../../../layout/origins.ts';
import { Paths } from '../../../layout/paths.ts';
import { append, later, type ObjectRef, remembered } from '../../../model/index.ts';
import { boundaryOf } from '../../../read/structure/boundary.ts';
import { parseKubectl } from '../../../read/structure/kubectl.ts';
import type { StoredLog } from '../../../store/log-table.ts';
import type { BundleStore } from '../../../store/store.ts';
import type { ServedCluster } from '../cluster.ts';

/** One copy of what a container wrote in one run. */
export type PodLog = Pick<StoredLog, 'file' | 'line' | 'endLine' | 'origin' | 'clock' | 'lastTime'>;

const byPod = new WeakMap<BundleStore, Map<string, PodLog[]>>();

const foldersOf = (path: string): string[] => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** The store keeps a cluster only for what it read, so another file takes that of the logs nearest to it. */
function clusterFinder(store: BundleStore): (path: string) => string | undefined {
  const clusters = new Map<string, Set<string | undefined>>();
  for (const { file, origin } of store.logTable.all())
    for (const folder of foldersOf(file)) remembered(clusters, folder, () => new Set()).add(origin.cluster);
  return (path) => {
    const nearest = foldersOf(path)
      .flatMap((folder) => clusters.get(folder) ?? [])
      .at(-1);
    return nearest?.size === 1 ? [...nearest][0] : undefined;
  };
}

/** An empty file is no log to the analysis, but it does tell that the container wrote nothing. */
function emptyLogs(store: BundleStore): PodLog[] {
  const files = store.files().filter(({ size, path }) => size === 0 && /\.(?:log|txt)$/.test(path));
  if (files.length === 0) return [];
  const [paths, known] = [new Paths(store), new KnownObjects(store)];
  const origins = new Origins(store, paths, known, findMachines(paths, known));
  const clusterAt = clusterFinder(store);
  const clock = { reference: null, offsetMinutes: null };
  return files.map(({ path }) => ({
    file: path,
    line: 1,
    endLine: 0,
    origin: { ...origins.of(path), cluster: origins.of(path).cluster ?? clusterAt(path) },
    clock,
    lastTime: null,
  }));
}

/** Whether a marker or a command heads it, in a file that may hold much else. */
function isHeaded(store: BundleStore, { file, line }: PodLog): boolean {
  const above = boundaryOf(store.lines(file, line - 1, line - 1)[0] ?? '');
  return above?.type === 'container' || (above?.type === 'command' && parseKubectl(above.command)?.verb === 'logs');
}

/** The analysis leaves out a stretch of a log that it reads as an object or a table. A container's own file is given whole. */
function inWholeFiles(store: BundleStore, logs: PodLog[]): PodLog[] {
  const byFile = new Map<string, PodLog[]>();
  for (const log of logs) append(byFile, log.file, log);
  return [...byFile].flatMap(([file, parts]) => {
    const headed = parts.filter((it) => isHeaded(store, it));
    if (headed.length > 0) return headed;
    const whole = { line: 1, endLine: store.fileTable.find(file)?.lines ?? 0 };
    return parts
      .slice(0, 1)
      .map((it) => ({ ...it, ...whole, lastTime: parts.map((part) => part.lastTime).reduce(later) }));
  });
}

function indexOf(store: BundleStore): Map<string, PodLog[]> {
  return remembered(byPod, store, () => {
    const index = new Map<string, PodLog[]>();
    for (const log of [...store.logTable.all(), ...emptyLogs(store)])
      if (log.origin.pod) append(index, log.origin.pod, log);
    return index;
  });
}

/** Each as `namespace/name`, once for each of its logs. */
export const podsWithLogs = ({ store, name }: ServedCluster): string[] =>
  store.logTable
    .all()
    .flatMap(({ origin: { cluster, namespace, pod } }) =>
      pod && cluster === name ? [namespace, pod].filter(Boolean).join('/') : [],
    );

export function logsOfPod({ store, name: cluster }: ServedCluster, { name, namespace }: ObjectRef): PodLog[] {
  const named = (indexOf(store).get(name) ?? []).filter(({ origin }) => origin.cluster === cluster);
  const exact = named.filter(({ origin }) => origin.namespace === namespace);
  return inWholeFiles(store, exact.length > 0 ? exact : named.filter(({ origin }) => !origin.namespace || !namespace));
}

export const containersWithLogs = (cluster: ServedCluster, pod: ObjectRef): string[] => [
  ...new Set(logsOfPod(cluster, pod).flatMap(({ origin }) => origin.container ?? [])),
];

/** The kubelet names a log after the container's restart count. -1 for any other file. */
export const runOf = ({ file }: PodLog): number => Number(/\/(\d+)\.log$/.exec(file)?.[1] ?? -1);

/** Of several copies, rotated files or earlier runs, the one that kubectl would have been given. */
export function newestOf(logs: PodLog[]): PodLog | undefined {
  return logs
    .toSorted(
      (a, b) =>
        (a.lastTime ?? 0) - (b.lastTime ?? 0) ||
        runOf(a) - runOf(b) ||
        a.endLine - a.line - (b.endLine - b.line) ||
        a.line - b.line,
    )
    .at(-1);
}
