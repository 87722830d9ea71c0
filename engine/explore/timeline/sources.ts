import { nodeOf } from '../../model/index.ts';
import type { StoredLog } from '../../store/log-table.ts';
import type { BundleStore } from '../../store/store.ts';
import type { TimelineFilter } from './types.ts';

/** Where an entry comes from: its lane under each grouping, and its file. */
export interface Writer {
  source: string;
  node: string;
  file: string;
}

export const UNKNOWN_NODE = 'Node not known';
const ROTATION = /(?:[.-]\d[\d-]*)?(?:\.(?:gz|xz|bz2|zst))?$/;

export const podName = (namespace: string | undefined, pod: string): string =>
  namespace ? `${namespace}/${pod}` : pod;

function sourceOf({ origin: { namespace, pod, job, unit }, file }: StoredLog): string {
  if (pod) return podName(namespace, pod);
  const [name = '', folder] = file.split('/').reverse();
  const unrotated = name.replace(ROTATION, '') || name;
  return job ?? unit ?? (folder === undefined || /^logs?$/.test(folder) ? unrotated : `${folder}/${unrotated}`);
}

const writers = new WeakMap<StoredLog, Writer>();

export function writerOf(store: BundleStore, log: StoredLog): Writer {
  let writer = writers.get(log);
  if (!writer) {
    const { node, instance, pod, namespace, cluster } = log.origin;
    const host = node ?? instance ?? (pod && nodeOf(store, { kind: 'Pod', name: pod, namespace, cluster })?.name);
    writers.set(log, (writer = { source: sourceOf(log), node: host || UNKNOWN_NODE, file: log.file }));
  }
  return writer;
}

export function writerFilter({ by, lane, source = '' }: TimelineFilter): (writer: Writer) => boolean {
  const wanted = source.trim().toLowerCase();
  return (writer) =>
    (lane === undefined || writer[by] === lane) &&
    (wanted === '' || [writer.source, writer.node, writer.file].some((name) => name.toLowerCase().includes(wanted)));
}

/** The logs that a filter lets through. */
export function logFilter(store: BundleStore, filter: TimelineFilter): (log: StoredLog) => boolean {
  const passes = writerFilter(filter);
  const known = new Map<StoredLog, boolean>();
  return (log) => known.get(log) ?? known.set(log, passes(writerOf(store, log))).get(log) === true;
}
