import type { JsonObject } from './json.ts';

/** Names an object. A missing namespace is unknown or cluster-wide, and matches any. */
export interface ObjectRef {
  kind: string;
  name: string;
  namespace?: string;
  /** Set only where the bundle holds several clusters apart. */
  cluster?: string;
}

export const COMPONENTS = ['api-server', 'etcd', 'scheduler', 'kubelet', 'runtime', 'cni', 'dns', 'metrics'] as const;
export type Component = (typeof COMPONENTS)[number];

export type Health = 'healthy' | 'failing' | 'unknown';

/** The resource and field whose string held a nested document. */
export interface Holder {
  kind: string;
  name: string;
  /** Dotted, such as `change.after.input_entity`. */
  field: string;
}

export interface ResourceContent extends ObjectRef {
  /** The API group; empty for the core group, and where a table does not tell. */
  group: string;
  /** Shaped as the API would return it, whatever form it was read from. */
  body: JsonObject;
  /** Read from a table or `describe` text: a missing field is unknown, not unset. */
  partial: boolean;
  /** Outermost first. A nested document is a declaration, not the state of a live object. */
  holders?: Holder[];
  line: number;
  endLine: number;
}

/** One version of a structured thing: a Kubernetes object, a BOSH config, a Terraform change. */
export interface Resource extends ResourceContent {
  id: number;
  file: string;
  health: Health;
  /** Read it through `linksOf`. */
  readonly links?: JsonObject | undefined;
}

/** By path, then as they stand in their file. Ids follow the order of an archive's members, on which nothing may depend. */
export function byPlace(a: Pick<Resource, 'id' | 'file'>, b: Pick<Resource, 'id' | 'file'>): number {
  return a.file === b.file ? a.id - b.id : a.file < b.file ? -1 : 1;
}

export function refOf({ kind, name, namespace, cluster }: ObjectRef): ObjectRef {
  return { kind, name, ...(namespace ? { namespace } : {}), ...(cluster ? { cluster } : {}) };
}

/** Such as `Cluster retail/shop`. */
export function labelOf({ kind, name, namespace }: ObjectRef): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

/** The same for every reference to one object that gives all its parts. */
export function keyOf({ kind, name, namespace = '', cluster = '' }: ObjectRef): string {
  return `${cluster}\n${kind}\n${namespace}\n${name}`;
}

const agree = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;

export function sameObject(a: ObjectRef, b: ObjectRef): boolean {
  return a.kind === b.kind && a.name === b.name && agree(a.namespace, b.namespace) && agree(a.cluster, b.cluster);
}
