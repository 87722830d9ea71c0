import {
  keyOf,
  objectAt,
  refOf,
  remembered,
  type BundleView,
  type Edge,
  type ObjectRef,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { objectUsage, shortfallsOf, takesFrom, type KeptOut } from './quota-usage.ts';

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet', 'CronJob', 'Job'];
/** What a pod or a route can need, even where the bundle has no object of the kind. */
const NEEDED_KINDS = ['Service', 'PersistentVolumeClaim', 'ConfigMap', 'Secret', 'ServiceAccount'];

/** The objects of a namespace that a manifest declares or that something there refers to. */
function wantedIn(bundle: BundleView, snapshot: Snapshot, namespace: string, kinds: Set<string>): ObjectRef[] {
  const referrers = [
    ...[...WORKLOADS, 'Ingress', 'HTTPRoute'].flatMap((kind) => snapshot.objects(kind, { namespace })),
    ...snapshot.objects('Pod', { namespace, health: 'failing' }),
  ];
  const needed = referrers
    .flatMap((it) => snapshot.edgesFrom(it))
    .map(({ to }) => to)
    .filter((to) => kinds.has(to.kind) && to.namespace === namespace);
  const declared = [...kinds].flatMap((kind) =>
    namesByNamespace(bundle, kind, namespace).map((name) =>
      refOf({ kind, name, namespace, cluster: snapshot.cluster }),
    ),
  );
  return [...new Map([...needed, ...declared].map((ref) => [keyOf(ref), ref])).values()];
}

const nameIndexes = new WeakMap<BundleView, Map<string, Map<string | undefined, string[]>>>();

/** With those that name no namespace, which may be for any. */
function namesByNamespace(bundle: BundleView, kind: string, namespace: string): string[] {
  const byKind = remembered(nameIndexes, bundle, () => new Map<string, Map<string | undefined, string[]>>());
  const index = remembered(byKind, kind, () => {
    const groups = groupBy(bundle.names(kind), (it) => [it.namespace]);
    return new Map(groups.map((same) => [same[0].namespace, same.map(({ name }) => name)]));
  });
  return [...(index.get(namespace) ?? []), ...(index.get(undefined) ?? [])];
}

/**
 * The objects that are provably absent and for which a quota has no room. Nothing records such a refusal: only the
 * client that sent the object was told.
 */
export function refusedObjects(bundle: BundleView, snapshot: Snapshot, quota: Resource): KeptOut[] {
  const { namespace } = quota;
  if (!namespace) return [];
  const resources = Object.keys(objectAt(quota.body, 'status.hard'));
  const kinds = new Set(
    [...NEEDED_KINDS, ...snapshot.kinds()].filter(
      (kind) => kind !== 'Pod' && snapshot.listing(kind, namespace) && resources.some((it) => takesFrom(it, kind)),
    ),
  );
  if (kinds.size === 0) return [];

  let appliedFiles: Set<string | undefined> | undefined;
  const isApplied = ({ file }: Resource): boolean => {
    const live = (): Resource[] => WORKLOADS.flatMap((kind) => snapshot.objects(kind, { namespace }));
    return (appliedFiles ??= new Set(live().map((it) => snapshot.manifestOf(it)?.file))).has(file);
  };
  const isFailing = ({ from }: Edge): boolean => snapshot.find(from)?.health === 'failing';
  const isNeed = (edge: Edge): boolean => {
    if (edge.relation === 'routes to') return true;
    if (edge.relation !== 'calls') return !edge.optional && isFailing(edge);
    // Settings often name a service that was never installed. One whose workload is there was meant to be.
    return WORKLOADS.some((kind) => snapshot.find({ ...edge.to, kind }));
  };

  return wantedIn(bundle, snapshot, namespace, kinds).flatMap((object): KeptOut[] => {
    const presence = snapshot.presence(object);
    if (presence.is !== 'absent') return [];
    const written = snapshot.manifestOf(object);
    const edges = snapshot.edgesTo(object);
    const needs = edges.filter((edge) => isNeed(edge) || (written && edge.relation === 'calls'));
    const manifest = written && (written.namespace || needs.length > 0 || isApplied(written)) ? written : undefined;
    const [first, ...others] = shortfallsOf(quota, objectUsage(quota, object.kind, objectAt(manifest?.body, 'spec')));
    if (!first || (!manifest && needs.length === 0)) return [];
    const sizeField = first.resource.endsWith('requests.storage') ? 'spec.resources.requests.storage' : undefined;
    return [
      {
        object,
        isAbsent: true,
        shortfalls: [first, ...others],
        count: 1,
        sufferers: needs.map(({ from }) => from),
        isProven: manifest !== undefined && needs.length > 0,
        isSizeUnknown: sizeField !== undefined && !manifest,
        cite: (view) => [
          ...(manifest ? [view.cite(manifest, sizeField)] : []),
          view.citeListing(presence.listing),
          ...needs.slice(0, 1).map(({ source }) => view.cite(source.resource, source.field)),
        ],
      },
    ];
  });
}
