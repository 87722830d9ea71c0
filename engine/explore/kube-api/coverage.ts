// What to say of that which a bundle lacks. An empty list alone would read as "there are none".
import type { Resource } from '../../model/index.ts';
import { isManifest } from '../../snapshot/joined.ts';
import { IMPLIED, type ServedCluster } from './cluster.ts';
import { resourceOf, type ServedKind } from './kinds.ts';
import { isRow } from './partial.ts';
import { ApiError } from './request.ts';

const NAMED = 5;

export function someOf(names: Iterable<string>): string {
  const all = [...new Set(names)].sort();
  return all.slice(0, NAMED).join(', ') + (all.length > NAMED ? ` and ${all.length - NAMED} more` : '');
}

export const isCollected = (cluster: ServedCluster, kind: ServedKind): boolean =>
  kind.listings.length > 0 || cluster.objectsOf(kind).length > 0;

export const notCollected = (kind: ServedKind): string =>
  `this bundle did not collect ${resourceOf(kind)}, so the cluster may have had some`;

function isListed(cluster: ServedCluster, { listings }: ServedKind, namespace: string | undefined): boolean {
  const listed = new Set(listings.map((it) => it.namespace));
  if (listed.has(undefined) || listed.has(namespace)) return true;
  const namespaces = cluster.builtIn('Namespace');
  if (namespaces.listings.length === 0 || listed.size === 0) return false;
  // A namespace that does not exist has nothing.
  return namespaces.objects.every(({ name }) => listed.has(name) || (namespace !== undefined && name !== namespace));
}

/** Why a list may lack objects, if it may. `count` is how many the bundle has there. */
export function gapIn(
  cluster: ServedCluster,
  kind: ServedKind,
  namespace: string | undefined,
  count: number,
): string | undefined {
  if (isListed(cluster, kind, namespace)) return undefined;
  if (!isCollected(cluster, kind)) return notCollected(kind);
  const resource = resourceOf(kind);
  const listed = kind.listings.flatMap((it) => it.namespace ?? []);
  if (namespace === undefined && kind.namespaced && listed.length > 0)
    return `this bundle lists all ${resource} only in ${someOf(listed)}, so other namespaces may have had more`;
  const where = namespace === undefined ? '' : ` in namespace ${namespace}`;
  if (count > 0) return `this bundle has no full list of ${resource}${where}, so the cluster may have had more`;
  const others = someOf(kind.objects.flatMap((it) => it.namespace ?? []));
  const hint = others && ` (it has ${resource} of ${others})`;
  return `this bundle did not collect ${resource}${where}, so the cluster may have had some${hint}`;
}

export function notFound(
  cluster: ServedCluster,
  kind: ServedKind,
  namespace: string | undefined,
  name: string,
): ApiError {
  const manifest = cluster.store
    .resources(kind.kind, { name })
    .find((it) => it.cluster === cluster.name && (it.namespace ?? namespace) === namespace && isManifest(it));
  const subject = `${resourceOf(kind)} "${name}"`;
  const message = isListed(cluster, kind, namespace)
    ? `${subject} not found`
    : `${subject} is not in this bundle, which has no full list of them, so the cluster may have had it`;
  const hint = manifest ? `; the bundle has only a manifest of it, at ${placeOf(manifest)}` : '';
  return new ApiError(404, message + hint);
}

export const placeOf = ({ file, line }: Resource): string => `${file}:${line}`;

/** For objects whose fields are about to be shown. */
export function partialWarning(kind: ServedKind, objects: readonly Resource[]): string | undefined {
  const partial = objects.filter((it) => it.partial);
  const [first] = partial;
  if (!first) return undefined;
  const unknown = 'a field that is missing, <none> or 0 may be unknown';
  if (partial.length > 1)
    return `the bundle shows only part of ${partial.length} of these ${resourceOf(kind)}, as in a table or describe text: ${unknown}`;
  const subject = `${kind.singular} ${first.name}`;
  if (first.id === IMPLIED) return `the bundle shows only the name of ${subject}`;
  return `the bundle shows only ${isRow(first) ? 'a table row' : 'part'} of ${subject}, at ${placeOf(first)}: ${unknown}`;
}
