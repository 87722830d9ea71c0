import {
  type AddressSetting,
  append,
  type BundleContent,
  type BundleView,
  type ClusterPlatform,
  type Edge,
  type HostState,
  type Listing,
  type LogSource,
  type Message,
  type ObjectRef,
  parseAge,
  type Presence,
  refOf,
  remembered,
  type Resource,
  sameObject,
  type Snapshot,
  textAt,
  timeAt,
  workloadOf,
} from '../model/index.ts';
import { addressSettingsOf, Resolver } from './addresses.ts';
import { Edges } from './edges.ts';
import { hostFinder } from './host-finder.ts';
import { Objects } from './objects.ts';

/** What a snapshot is made from. `content` has each copy of the cluster's objects, as it was read. */
export interface SnapshotSource extends Pick<BundleView, 'logs'> {
  content: BundleContent;
  eventMessages(ref: ObjectRef): Message[];
  platformOf(snapshot: Snapshot): ClusterPlatform | null;
}

const LOGGING_WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet'];

export class ClusterSnapshot implements Snapshot {
  readonly cluster: string | undefined;
  readonly collectedAt: number | null;
  readonly #source: SnapshotSource;
  readonly #objects: Objects;
  readonly #resolver: Resolver;
  readonly #edges: Edges;
  readonly #onHosts = new Map<string, HostState[]>();
  #workloadLogs: Map<string, LogSource[]> | undefined;
  #platform: ClusterPlatform | null | undefined;

  constructor(source: SnapshotSource, cluster: string | undefined, collectedAt: number | null) {
    this.cluster = cluster;
    this.collectedAt = collectedAt;
    this.#source = source;
    this.#objects = new Objects(source.content);
    this.#resolver = new Resolver(this.#objects, cluster);
    this.#edges = new Edges(this.#objects, this.#resolver);
  }

  get platform(): ClusterPlatform | null {
    if (this.#platform === undefined) this.#platform = this.#source.platformOf(this);
    return this.#platform;
  }

  kinds(): string[] {
    return this.#objects.kinds();
  }

  objects(...query: Parameters<Snapshot['objects']>): readonly Resource[] {
    return this.#objects.ofKind(...query);
  }

  find(ref: ObjectRef): Resource | undefined {
    return this.#objects.find(ref);
  }

  manifestOf(ref: ObjectRef): Resource | undefined {
    return this.#objects.manifestOf(ref);
  }

  listing(kind: string, namespace?: string): Listing | undefined {
    return this.#objects.listing(kind, namespace);
  }

  presence(ref: ObjectRef): Presence {
    return this.#objects.presence(ref);
  }

  ageOf({ body }: Resource): number | null {
    const created = timeAt(body, 'metadata.creationTimestamp') ?? timeAt(body, 'status.startTime');
    const printed = parseAge(textAt(body, 'columns.AGE') ?? '');
    return printed ?? (created === null || this.collectedAt === null ? null : this.collectedAt - created);
  }

  edgesFrom(ref: ObjectRef): readonly Edge[] {
    return this.#edges.from(ref);
  }

  edgesTo(ref: ObjectRef): readonly Edge[] {
    return this.#edges.to(ref);
  }

  podsOf(ref: ObjectRef): Resource[] {
    return this.#edges.podsOf(ref);
  }

  addressesOf(object: Resource): AddressSetting[] {
    return addressSettingsOf(this.#objects, object);
  }

  resolve(host: string, namespace: string | undefined): ObjectRef | undefined {
    return this.#resolver.resolve(host, namespace);
  }

  eventsOf(ref: ObjectRef): Message[] {
    return this.#source.eventMessages({ ...refOf(ref), cluster: this.cluster });
  }

  logsOf(ref: ObjectRef): LogSource[] {
    const ofPod = (pod: ObjectRef): LogSource[] =>
      this.#source.logs({ pod: pod.name }).filter((log) => sameObject(this.writerOf(log) ?? pod, pod));
    const own = ref.kind === 'Pod' ? ofPod(ref) : this.podsOf(ref).flatMap(ofPod);
    if (!this.#workloadLogs) {
      this.#workloadLogs = new Map();
      for (const log of this.#source.logs()) {
        const workload = this.#workloadNamedBy(log);
        if (workload) append(this.#workloadLogs, workload.name, log);
      }
    }
    const workload = workloadOf(this, ref);
    const named = this.#workloadLogs.get(workload?.name ?? '') ?? [];
    return [...own, ...named.filter((log) => workload && sameObject(this.writerOf(log) ?? ref, workload))];
  }

  writerOf(log: Pick<LogSource, 'file' | 'origin'>): ObjectRef | undefined {
    const { cluster, namespace, pod, node } = log.origin;
    if (pod) return refOf({ kind: 'Pod', name: pod, namespace, cluster });
    return node ? refOf({ kind: 'Node', name: node, cluster }) : this.#workloadNamedBy(log);
  }

  onHosts(kind: 'Unit' | 'Container'): HostState[] {
    return remembered(this.#onHosts, kind, () => {
      const found = this.#source.content.resources(kind, { group: kind === 'Unit' ? 'systemd' : 'cri' });
      const nodeOf = hostFinder(found.length > 0 ? this.#source.logs() : [], this);
      return found.map((it) => ({ resource: it, node: nodeOf(it) }));
    });
  }

  /** `kubectl logs deploy/web > web.log` is how people save a workload's log. */
  #workloadNamedBy({ file, origin }: Pick<LogSource, 'file' | 'origin'>): ObjectRef | undefined {
    const name = /([^/]+)\.log$/.exec(file)?.[1];
    if (!name || origin.pod || origin.node || origin.unit || origin.job || origin.cluster !== this.cluster)
      return undefined;
    const [workload, another] = LOGGING_WORKLOADS.flatMap(
      (kind) => this.find({ kind, name, namespace: origin.namespace }) ?? [],
    );
    return workload && !another ? refOf(workload) : undefined;
  }
}
