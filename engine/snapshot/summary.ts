import {
  append,
  type BundleView,
  type ClusterState,
  conditionOf,
  type Gap,
  type Health,
  isoTime,
  type ReadyCount,
  type Resource,
  type Snapshot,
  type StoredFinding,
  textAt,
} from '../model/index.ts';
import { brokenIn } from './broken.ts';
import { isCollectorPod } from './components.ts';
import { clusterNameOf, platformOfSteps, versionsOf } from './platform.ts';

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet'];
/** What most diagnoses turn on. */
const MAIN_KINDS =
  `Node Pod Deployment StatefulSet DaemonSet Service Endpoints Ingress NetworkPolicy PersistentVolumeClaim
  PersistentVolume ConfigMap Secret ServiceAccount`.split(/\s+/);
const MAIN_BOSH_KINDS = ['BoshInstance', 'BoshProcess', 'BoshDeployment', 'CloudConfig'];
const NODE_SERVICES = /^(?:kubelet|kube-[a-z-]+|etcd|containerd|crio|k3s(?:-agent)?|rke2-(?:server|agent))$/;
const BOSH_GROUP = 'bosh.io';
/** Records of what happened or is planned. They are no part of a running system. */
const isRecord = ({ kind, group }: { kind: string; group: string }): boolean =>
  ['Event', 'BoshTask', 'Manifest'].includes(kind) || ['terraform.io', 'prometheus.io'].includes(group);

/** A collector's pod that has not started yet says nothing of the cluster. The body of a healthy pod is never read. */
const isOfCluster = (object: Resource): boolean => object.health === 'healthy' || !isCollectorPod(object, object);

/** A node under pressure is failing, and may still be Ready. */
function readinessOf(object: Resource): Health {
  if (object.kind !== 'Node') return object.health;
  const status = conditionOf(object.body, 'Ready')?.status;
  return status === undefined ? 'unknown' : status === 'True' ? 'healthy' : 'failing';
}

function countOf(snapshot: Snapshot, of: ReadyCount['of'], kinds: string[]): ReadyCount[] {
  const healths = kinds
    .flatMap((kind) => snapshot.objects(kind))
    .filter(isOfCluster)
    .map(readinessOf);
  if (healths.length === 0 && !kinds.every((kind) => snapshot.listing(kind))) return [];
  const count = (health: Health): number => healths.filter((it) => it === health).length;
  return [{ of, ready: count('healthy'), unknown: count('unknown'), total: healths.length }];
}

/** The main kinds that were not listed in full, gathered by how much there is of them. */
function gapsIn(view: BundleView, snapshot: Snapshot): Gap[] {
  const listedIn = new Map<string, string[]>();
  for (const { kind, namespace, cluster } of view.listings())
    if (namespace && cluster === snapshot.cluster) append(listedIn, kind, namespace);
  const everyNamespace = snapshot.listing('Namespace') ? snapshot.objects('Namespace') : [];
  const isWhole = (kind: string): boolean =>
    snapshot.listing(kind) !== undefined ||
    (everyNamespace.length > 0 && everyNamespace.every(({ name }) => snapshot.listing(kind, name)));
  // Names are enough here, and spare the reading of every Secret and ConfigMap.
  const hasAny = (kind: string): boolean => {
    for (const { cluster, isHeld } of view.names(kind)) if (cluster === snapshot.cluster && !isHeld) return true;
    return false;
  };

  const gaps = new Map<string, Gap>();
  for (const kind of MAIN_KINDS) {
    if (isWhole(kind) || (kind === 'Endpoints' && isWhole('EndpointSlice'))) continue;
    const namespaces = [...new Set(listedIn.get(kind))].sort();
    const listed = namespaces.length > 0 ? 'some namespaces' : hasAny(kind) ? 'some objects' : 'nothing';
    const key = [listed, ...namespaces].join();
    gaps.set(key, { kinds: [...(gaps.get(key)?.kinds ?? []), kind], listed, namespaces });
  }
  return [...gaps.values()].sort((a, b) => Number(b.listed === 'nothing') - Number(a.listed === 'nothing'));
}

/** The store knows each object's health, so only the kinds that have a failing one are gathered. */
function failingOf(view: BundleView, snapshot: Snapshot, kinds: string[]): Resource[] {
  const isCounted = (kind: string): boolean => ['Node', 'Pod', ...WORKLOADS].includes(kind);
  return kinds
    .filter((kind) => isCounted(kind) || view.resources(kind, { health: 'failing' }).length > 0)
    .flatMap((kind) => snapshot.objects(kind, { health: 'failing' }))
    .filter(isOfCluster);
}

/** Many units are rightly inactive, but not one of these that is set to start with its host. */
function stoppedUnits(snapshot: Snapshot): Resource[] {
  const isStopped = ({ name, body }: Resource): boolean =>
    NODE_SERVICES.test(name) && textAt(body, 'active') === 'inactive' && textAt(body, 'enabled') === 'enabled';
  return snapshot
    .onHosts('Unit')
    .map(({ resource: unit }) => unit)
    .filter(isStopped);
}

function clusterState(
  view: BundleView,
  snapshot: Snapshot,
  kinds: string[],
  findings: StoredFinding[],
): ClusterState[] {
  const isListed = MAIN_KINDS.some((kind) => snapshot.listing(kind));
  const likeliestFirst = [...MAIN_KINDS.filter((kind) => kinds.includes(kind)), ...kinds];
  if (!isListed && !likeliestFirst.some((kind) => snapshot.objects(kind).length > 0)) return [];
  return [
    {
      type: 'cluster',
      name: snapshot.cluster ?? clusterNameOf(snapshot) ?? null,
      platform: snapshot.platform ?? platformOfSteps(snapshot, findings),
      versions: versionsOf(view, snapshot),
      collectedAt: isoTime(snapshot.collectedAt),
      ready: [
        ...countOf(snapshot, 'nodes', ['Node']),
        ...countOf(snapshot, 'workloads', WORKLOADS),
        ...countOf(snapshot, 'pods', ['Pod']),
      ],
      broken: brokenIn(view, snapshot, [...failingOf(view, snapshot, kinds), ...stoppedUnits(snapshot)], findings),
      notListed: gapsIn(view, snapshot),
    },
  ];
}

function directorState(
  view: BundleView,
  snapshot: Snapshot,
  kinds: string[],
  findings: StoredFinding[],
): ClusterState[] {
  // Not from the snapshot: a cloud config has no status, and so is not among its live objects.
  const objects = kinds.flatMap((kind) => view.resources(kind)).filter(({ cluster }) => cluster === snapshot.cluster);
  if (objects.length === 0) return [];
  const environment = objects.map(({ body }) => textAt(body, 'environment')).find(Boolean);
  const ready = [
    ...countOf(snapshot, 'instances', ['BoshInstance']),
    ...countOf(snapshot, 'processes', ['BoshProcess', 'MonitProcess']),
  ];
  const missing = MAIN_BOSH_KINDS.filter((kind) => !objects.some((it) => it.kind === kind));
  return [
    {
      type: 'director',
      name: snapshot.cluster ?? environment ?? null,
      platform: null,
      versions: [],
      collectedAt: isoTime(snapshot.collectedAt),
      ready,
      broken: brokenIn(view, snapshot, failingOf(view, snapshot, kinds), findings),
      notListed: missing.length > 0 ? [{ kinds: missing, listed: 'nothing', namespaces: [] }] : [],
    },
  ];
}

/** The state of each cluster and BOSH Director at collection, the broken ones first. It is not yet masked. */
export function summarize(view: BundleView, findings: StoredFinding[]): ClusterState[] {
  const live = view.kinds().filter((it) => !isRecord(it));
  const kindsOf = (isBosh: boolean): string[] => [
    ...new Set(live.filter(({ group }) => (group === BOSH_GROUP) === isBosh).map(({ kind }) => kind)),
  ];
  return view
    .snapshots()
    .flatMap((snapshot) => [
      ...clusterState(view, snapshot, kindsOf(false), findings),
      ...directorState(view, snapshot, kindsOf(true), findings),
    ])
    .sort((a, b) => Math.sign(b.broken.count) - Math.sign(a.broken.count));
}
