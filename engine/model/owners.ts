import type { BundleContent } from './bundle-view.ts';
import { listAt, textAt, valueAt } from './json.ts';
import { linksOf } from './links.ts';
import { type ObjectRef, refOf } from './resource.ts';

type Finder = Pick<BundleContent, 'find'>;

/** As a pattern, one character of the suffixes that Kubernetes makes up. */
export const SUFFIX_CHARACTER = '[bcdfghjklmnpqrstvwxz2456789]';

const MAX_DEPTH = 8;
const WORKLOADS = new Set([
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'CronJob',
  'Job',
  'ReplicaSet',
  'ReplicationController',
]);

function ownerOf(bundle: Finder, ref: ObjectRef): ObjectRef | undefined {
  const resource = bundle.find(ref);
  if (!resource) return undefined;
  const links = linksOf(resource);
  const references = listAt(links, 'metadata.ownerReferences');
  const owner = references.find((it) => valueAt(it, 'controller') === true) ?? references[0];
  const kind = textAt(owner, 'kind');
  const name = textAt(owner, 'name');
  if (kind && name)
    return refOf({ ...refOf(resource), kind, name, ...(kind === 'Node' ? { namespace: undefined } : {}) });
  const cluster =
    textAt(links, ['metadata', 'labels', 'cluster.x-k8s.io/cluster-name']) ?? textAt(links, 'columns.CLUSTER');
  return cluster && ref.kind !== 'Cluster' ? { ...refOf(resource), kind: 'Cluster', name: cluster } : undefined;
}

/** The chain of an object's owners, nearest first, as far as the bundle shows it. */
export function ownersOf(bundle: Finder, ref: ObjectRef): ObjectRef[] {
  const owners: ObjectRef[] = [];
  for (let owner = ownerOf(bundle, ref); owner && owners.length < MAX_DEPTH; owner = ownerOf(bundle, owner))
    owners.push(owner);
  const [first] = owners;
  if (ref.kind !== 'Pod' || owners.length !== 1 || first?.kind !== 'ReplicaSet') return owners;
  // Only a Deployment sets this label, and it names its ReplicaSet after itself and the label.
  const hash = textAt(linksOf(bundle.find(ref)), ['metadata', 'labels', 'pod-template-hash']);
  if (!hash || !first.name.endsWith(`-${hash}`)) return owners;
  return [first, { ...first, kind: 'Deployment', name: first.name.slice(0, -hash.length - 1) }];
}

export const hasRollouts = (kind: string | undefined): boolean =>
  kind === 'Deployment' || kind === 'StatefulSet' || kind === 'DaemonSet';

/** The outermost workload that manages an object, or is it. */
export function workloadOf(bundle: Finder, ref: ObjectRef): ObjectRef | undefined {
  return [ref, ...ownersOf(bundle, ref)].findLast(({ kind }) => WORKLOADS.has(kind));
}

/** The node that a Pod runs on or that a Machine became. */
export function nodeOf(bundle: Finder, ref: ObjectRef): ObjectRef | undefined {
  if (ref.kind === 'Node') return ref;
  const links = linksOf(bundle.find(ref));
  const name = textAt(links, 'spec.nodeName') ?? textAt(links, 'status.nodeRef.name');
  return name ? refOf({ kind: 'Node', name, cluster: ref.kind === 'Machine' ? undefined : ref.cluster }) : undefined;
}
