import type { BundleView } from './bundle-view.ts';
import type { LogSource } from './message.ts';
import type { Health, Resource } from './resource.ts';

/** A BOSH job or one of its processes, or a systemd unit. */
export interface Program {
  name: string;
  /** A node, or a BOSH instance as `group/id`. */
  host: string | undefined;
}

export interface Writer {
  health: Health;
  object?: Resource;
}

/** How the pod, workload or node that wrote a log is doing. One that is not known counts as healthy if every node is. */
export function writerOf(bundle: BundleView, log: Pick<LogSource, 'file' | 'origin'>): Writer {
  const snapshot = bundle.snapshotOf(log.origin.cluster);
  const named = snapshot.writerOf(log);
  const object = named && bundle.find(named);
  if (object) return { health: object.health, object };
  const nodes = snapshot.objects('Node');
  return { health: nodes.length > 0 && nodes.every((it) => it.health === 'healthy') ? 'healthy' : 'unknown' };
}
