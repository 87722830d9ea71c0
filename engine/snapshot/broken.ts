import {
  append,
  type BundleView,
  type ClusterState,
  type Evidence,
  keyOf,
  labelOf,
  type ObjectRef,
  ownersOf,
  type Resource,
  sameObject,
  type Snapshot,
  stateOf,
  type StoredFinding,
  workloadOf,
} from '../model/index.ts';

const MAX_LISTED = 50;
const HOST_GROUPS = new Set(['systemd', 'bosh.io']);

/** The more that stands on a kind, the earlier it comes. `*` is any other. */
const KIND_ORDER =
  `ClusterVersion TanzuKubernetesCluster TkgiCluster Cluster Node BoshInstance Unit ComponentStatus APIService
  ClusterOperator KubeadmControlPlane MachineDeployment DaemonSet StatefulSet Deployment PersistentVolumeClaim Job ReplicaSet
  Pod *`.split(/\s+/);
const placeOf = ({ kind }: ObjectRef): number => KIND_ORDER.indexOf(KIND_ORDER.includes(kind) ? kind : '*');

/** Finds, for an object, the root cause of the first active finding that is about it or has it in its chain. */
function causeFinder(findings: readonly StoredFinding[]): (ref: ObjectRef | Resource) => string | undefined {
  const failures = findings.filter(({ state, severity }) => state === 'active' && severity !== 'info');
  const standing = new Map(findings.filter(({ state }) => state !== 'resolved').map((it) => [it.id, it]));
  const rootOf = (finding: StoredFinding): string => {
    const cause = standing.get(finding.causedBy ?? '');
    return cause ? rootOf(cause) : finding.id;
  };
  const byName = new Map<string, { about: ObjectRef; finding: StoredFinding }[]>();
  const byLabel = new Map<string, StoredFinding[]>();
  for (const finding of failures) {
    for (const about of finding.about) append(byName, about.name, { about, finding });
    for (const { object } of finding.chain ?? []) append(byLabel, object, finding);
  }
  return (ref) => {
    const isOfHost = 'group' in ref && HOST_GROUPS.has(ref.group);
    const finding = isOfHost
      ? citingCause(failures, ref)
      : (byName.get(ref.name)?.find(({ about }) => sameObject(about, ref))?.finding ??
        byLabel.get(labelOf(ref))?.find(({ about }) => about.some(({ cluster }) => cluster === ref.cluster)));
    return finding && rootOf(finding);
  };
}

/** Every host has a unit called `kubelet`, so such a thing is told by its lines and not by its name. */
function citingCause(findings: readonly StoredFinding[], { file, line, endLine }: Resource): StoredFinding | undefined {
  const isOwn = (cited: Evidence): boolean => cited.file === file && cited.line >= line && cited.line <= endLine;
  return findings.find(({ evidence, chain = [] }) => evidence.some(isOwn) || chain.some((it) => isOwn(it.evidence)));
}

/** A ReplicaSet only repeats what its Deployment says. A table does not show owners, but the name does. */
function repeatsDeployment(snapshot: Snapshot, { kind, name, namespace }: Resource): boolean {
  if (kind !== 'ReplicaSet') return false;
  return snapshot.find({ kind: 'Deployment', name: name.replace(/-[^-]+$/, ''), namespace })?.health === 'failing';
}

/** Counts the failing objects, and lists the first: those that no other of them owns, then their parts. */
export function brokenIn(
  view: BundleView,
  snapshot: Snapshot,
  failing: readonly Resource[],
  findings: readonly StoredFinding[],
): ClusterState['broken'] {
  const broken = failing.filter((it) => !repeatsDeployment(snapshot, it));
  const keys = new Set(broken.map(keyOf));
  const parts = new Map<string, Resource[]>();
  const ranked = broken.map((object) => {
    // A static pod is owned by its node in name only.
    const owners = ownersOf(snapshot, object).filter((it) => it.kind !== 'Node' && keys.has(keyOf(it)));
    for (const owner of owners) append(parts, keyOf(owner), object);
    return { object, depth: owners.length, place: placeOf(object), label: labelOf(object) };
  });
  ranked.sort(
    (a, b) => a.depth - b.depth || a.place - b.place || Number(a.label > b.label) - Number(a.label < b.label),
  );

  const causeOf = causeFinder(findings);
  const hosts = new Map(snapshot.onHosts('Unit').map(({ resource: unit, node }) => [unit.id, node]));
  const objects = ranked.slice(0, MAX_LISTED).map(({ object }) => {
    const related = [object, workloadOf(snapshot, object) ?? object, ...(parts.get(keyOf(object)) ?? [])];
    return {
      object: labelOf(object),
      host: hosts.get(object.id) ?? null,
      state: stateOf(object),
      evidence: view.citeState(object),
      finding: related.reduce<string | undefined>((found, ref) => found ?? causeOf(ref), undefined) ?? null,
    };
  });
  return { count: broken.length, objects };
}
