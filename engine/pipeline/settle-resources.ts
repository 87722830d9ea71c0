import { isDeepStrictEqual } from 'node:util';
import { byPlace, type JsonObject, numberAt, type Resource, textAt } from '../model/index.ts';
import { isServed } from '../read/structure/outputs.ts';
import type { HostOutput } from '../snapshot/clusters/hosts.ts';
import type { BundleStore } from '../store/store.ts';

const EARLIER = /(?:^|[^a-z])(?:before|earlier|old|pre(?!.?prod))(?:[^a-z]|$)/i;

const uidOf = (resource: Resource): string | undefined => textAt(resource.body, 'metadata.uid');
const compatible = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;
// Events are served by two API groups, and so were workloads before `apps`.
const groupOf = ({ kind, group }: Resource): string => (kind === 'Event' || group === 'extensions' ? '' : group);

/** Every host has a `kubelet`, so neither a name nor equal content makes two of these one. */
const isHostState = ({ kind, group }: Resource): boolean =>
  group === 'systemd' || group === 'cri' || kind === 'MonitProcess';

/** What someone means to apply. */
const isManifest = ({ partial, body }: Resource): boolean => !partial && 'apiVersion' in body && !isServed(body);

function sameIdentity(a: Resource, b: Resource): boolean {
  // Another uid in the same file is the object made anew; in another file it may be another cluster's.
  return compatible(groupOf(a), groupOf(b)) && (a.file === b.file || compatible(uidOf(a), uidOf(b)));
}

/** Splits resources of one kind and name into the distinct objects that they are copies of. */
function identitiesOf(namesakes: Resource[]): Resource[][] {
  const placed = new Map<string, Resource[][]>();
  const placeOf = (it: Resource, namespace = it.namespace): string =>
    JSON.stringify([it.cluster, namespace, it.holders]);
  const byCluster = new Map<string | undefined, Set<string>>();
  for (const { cluster, namespace } of namesakes)
    if (namespace) byCluster.set(cluster, (byCluster.get(cluster) ?? new Set<string>()).add(namespace));
  for (const resource of namesakes) {
    const namespaces = byCluster.get(resource.cluster);
    // A table printed for one namespace does not name it, and a manifest may leave it to `kubectl apply -n`.
    const adopts = !resource.namespace && namespaces?.size === 1 && (resource.partial || isManifest(resource));
    const place = placeOf(resource, adopts ? [...namespaces][0] : resource.namespace);
    const identities = placed.get(place) ?? [];
    const identity = identities.find((copies) => copies.every((copy) => sameIdentity(copy, resource)));
    if (identity) identity.push(resource);
    else placed.set(place, [...identities, [resource]]);
  }
  return [...placed.values()].flat();
}

/** What one shell showed of a unit or a process, and then showed again. Containers that share a name are not one. */
function repeatsOf(namesakes: Resource[], hosts: ReadonlyMap<string, readonly HostOutput[]>): Resource[][] {
  const byHost = new Map<string, Resource[]>();
  for (const resource of namesakes) {
    const { file, line, group, body } = resource;
    const output = hosts.get(file)?.find((it) => it.line <= line && line <= it.endLine);
    const key = JSON.stringify([file, output?.host, body.host]);
    if (output && group !== 'cri') byHost.set(key, [...(byHost.get(key) ?? []), resource]);
  }
  return [...byHost.values()];
}

/** The items of a list have no kind of their own, and only some outputs show managed fields. */
function comparable({ kind: _kind, apiVersion: _version, metadata, ...rest }: JsonObject): unknown {
  const { managedFields: _managed, ...kept } = (metadata ?? {}) as JsonObject;
  return { ...rest, metadata: kept };
}

/**
 * Most current first: state before intent, whole before partial, described before tabulated, then by version, then
 * what is not named `before`, then what was added to the bundle later, then the later by path.
 */
function compareCurrency(a: Resource, b: Resource, lateness: ReadonlyMap<string, number>): number {
  const isRow = (it: Resource): number => Number(it.partial && 'columns' in it.body);
  const version = (it: Resource): number => numberAt(it.body, 'metadata.resourceVersion') ?? 0;
  return (
    Number(isManifest(a)) - Number(isManifest(b)) ||
    Number(a.partial) - Number(b.partial) ||
    isRow(a) - isRow(b) ||
    version(b) - version(a) ||
    Number(EARLIER.test(a.file)) - Number(EARLIER.test(b.file)) ||
    (lateness.get(b.file) ?? 0) - (lateness.get(a.file) ?? 0) ||
    byPlace(b, a)
  );
}

/** By path, the number of the part that a late file came in. */
function latenessOf(store: BundleStore): Map<string, number> {
  const files = store.files().filter(({ sameAs }) => sameAs === null);
  return new Map(
    (store.intake.parts ?? []).flatMap((part, index) =>
      files.splice(0, part.files).flatMap(({ path }): [string, number][] => (part.late ? [[path, index]] : [])),
    ),
  );
}

/** Makes equal copies one resource, and differing copies versions of one. */
export function settleResources(store: BundleStore, hosts: ReadonlyMap<string, readonly HostOutput[]>): void {
  const table = store.resourceTable;
  const lateness = latenessOf(store);
  for (const namesakes of table.namesakes()) {
    for (const repeats of repeatsOf(namesakes.filter(isHostState), hosts)) {
      const last = repeats.pop();
      if (last) table.settle(last, repeats, []);
    }
    for (const identity of identitiesOf(namesakes.filter((it) => !isHostState(it)))) {
      const distinct: Resource[] = [];
      const copies: Resource[] = [];
      for (const resource of identity) {
        const body = comparable(resource.body);
        (distinct.some((kept) => isDeepStrictEqual(comparable(kept.body), body)) ? copies : distinct).push(resource);
      }
      const [current, ...older] = distinct.sort((a, b) => compareCurrency(a, b, lateness));
      if (!current) continue;
      table.settle(current, older, copies);
      const namespace = identity.find((it) => it.namespace)?.namespace;
      if (namespace && !current.namespace) table.setNamespace(current, namespace);
    }
  }
  table.refresh();
}
