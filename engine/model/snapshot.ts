import type { Listing, ResourceFilter } from './bundle-view.ts';
import type { Evidence } from './finding.ts';
import type { FieldPath } from './json.ts';
import type { LogSource, Message } from './message.ts';
import type { Platform } from './platforms.ts';
import type { ObjectRef, Resource } from './resource.ts';

export type Relation = 'owns' | 'selects' | 'routes to' | 'mounts' | 'binds' | 'runs on' | 'needs' | 'calls';

/** `from` depends on `to`, so harm travels against the edge. */
export interface Edge {
  from: ObjectRef;
  relation: Relation;
  /** It need not exist. */
  to: ObjectRef;
  /** The field that makes the edge. For `owns` it is the owned object's. */
  source: { resource: Resource; field: FieldPath };
  /** `from` works without it. */
  optional?: boolean;
  /** The key of a ConfigMap or Secret that is asked for. */
  key?: string;
}

export type Presence =
  | { is: 'listed'; object: Resource }
  | { is: 'absent'; listing: Listing }
  /** Its kind was not listed there. */
  | { is: 'unknown' };

/** A network address in a setting or an error. */
export interface Address {
  host: string;
  port?: number;
  scheme?: string;
}

export interface AddressSetting extends Address {
  /** The variable, flag or key. */
  setting: string;
  container: string | undefined;
  source: Edge['source'];
}

/** What a command that was run on a host showed. */
export interface HostState {
  resource: Resource;
  node: string | undefined;
}

export interface ClusterPlatform {
  id: Platform;
  name: string;
  /** `files` are the bundle's paths and text. */
  from: 'user' | 'objects' | 'files';
  /** The field of an object that shows it. */
  evidence?: Evidence;
}

/** What one cluster, or one BOSH Director, held when the bundle was collected. */
export interface Snapshot {
  /** Set only where the bundle holds several. */
  readonly cluster: string | undefined;
  readonly collectedAt: number | null;
  /** Null if nothing tells. */
  readonly platform: ClusterPlatform | null;

  /** The kinds that the bundle has. Some may have no object in this cluster. */
  kinds(): string[];
  /** Live objects, each joined from its YAML, `describe` text and table rows. Never a manifest, which is only intent. */
  objects(kind: string, filter?: Pick<ResourceFilter, 'namespace' | 'health'>): readonly Resource[];
  find(ref: ObjectRef): Resource | undefined;
  /** An object as a file on disk declares it. It may not be what was applied. */
  manifestOf(ref: ObjectRef): Resource | undefined;
  /** Proof that all objects of a kind in a namespace are here. With no namespace: in the whole cluster. */
  listing(kind: string, namespace?: string): Listing | undefined;
  presence(ref: ObjectRef): Presence;
  /** Milliseconds from its creation to collection. */
  ageOf(object: Resource): number | null;

  /** What an object depends on. A workload has the edges of its pod template. */
  edgesFrom(ref: ObjectRef): readonly Edge[];
  /** What depends on an object. Of pods, only those that are not healthy. */
  edgesTo(ref: ObjectRef): readonly Edge[];
  /** The pods that an object owns, at any depth, or that a Service selects. */
  podsOf(ref: ObjectRef): Resource[];
  /** The addresses in the environment, arguments and ConfigMaps of a pod or a pod template. */
  addressesOf(object: Resource): AddressSetting[];
  /**
   * The Service, pod or node that a host name or IP address stands for, as seen from a namespace. A name that can only
   * be a Service's gives that Service even if it does not exist.
   */
  resolve(host: string, namespace: string | undefined): ObjectRef | undefined;

  /** Oldest first. */
  eventsOf(ref: ObjectRef): Message[];
  /** A pod's own logs, or those of a workload and its pods. */
  logsOf(ref: ObjectRef): LogSource[];
  /** The pod, workload or node whose program wrote a log. */
  writerOf(log: Pick<LogSource, 'file' | 'origin'>): ObjectRef | undefined;
  /** Systemd units (`Unit`), or the containers that a runtime lists (`Container`). */
  onHosts(kind: 'Unit' | 'Container'): HostState[];
}

/** When a cluster's state was collected, which is what printed ages count back from. */
export type CollectionTime = (cluster: string | undefined) => number | null;
