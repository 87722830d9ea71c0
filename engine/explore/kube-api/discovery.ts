import { Paths } from '../../layout/paths.ts';
import { serverVersion } from '../../layout/products.ts';
import { type JsonObject, listAt, textAt } from '../../model/index.ts';
import type { ServedCluster } from './cluster.ts';
import { apiVersionOf, type ServedKind } from './kinds.ts';
import type { ApiRequest } from './request.ts';
import { READ_VERBS, REVIEWS } from './reviews.ts';

const VERSION = /^v(\d+)\.(\d+)\.\d+[\w.+-]{0,60}$/;

function resourcesOf({
  kind,
  plural,
  singular,
  namespaced,
  shortNames,
  categories,
  isBuiltIn,
}: ServedKind): JsonObject[] {
  const own = { name: plural, singularName: singular, namespaced, kind, verbs: READ_VERBS, shortNames, categories };
  const log = { name: 'pods/log', singularName: '', namespaced, kind, verbs: ['get'] };
  return isBuiltIn && kind === 'Pod' ? [own, log] : [own];
}

/** By API version. */
function allResources({ kinds }: ServedCluster): Map<string, JsonObject[]> {
  const all = new Map<string, JsonObject[]>();
  const add = (apiVersion: string, resources: JsonObject[]): unknown =>
    all.set(apiVersion, [...(all.get(apiVersion) ?? []), ...resources]);
  for (const kind of kinds) add(apiVersionOf(kind), resourcesOf(kind));
  for (const { apiVersion, plural, kind } of REVIEWS)
    add(apiVersion, [{ name: plural, singularName: kind.toLowerCase(), namespaced: false, kind, verbs: ['create'] }]);
  return all;
}

function groupsOf(apiVersions: Iterable<string>): JsonObject[] {
  const groups = new Map<string, JsonObject[]>();
  for (const groupVersion of apiVersions) {
    const [group = '', version] = groupVersion.split('/');
    if (version) groups.set(group, [...(groups.get(group) ?? []), { groupVersion, version }]);
  }
  return Array.from(groups, ([name, versions]) => ({ name, versions, preferredVersion: versions[0] }));
}

/** The answer for `/api`, `/apis` or a group or version below them. */
export function discover(cluster: ServedCluster, [root, ...rest]: string[]): JsonObject | undefined {
  const all = allResources(cluster);
  const groupVersion = rest.join('/');
  if (root === 'api' && rest.length === 0) return { kind: 'APIVersions', versions: ['v1'] };
  if (root === 'apis' && rest.length < 2) {
    const groups = groupsOf(all.keys());
    if (rest.length === 0) return { kind: 'APIGroupList', apiVersion: 'v1', groups };
    const group = groups.find(({ name }) => name === groupVersion);
    return group && { kind: 'APIGroup', apiVersion: 'v1', ...group };
  }
  const resources = all.get(groupVersion);
  return resources && { kind: 'APIResourceList', apiVersion: 'v1', groupVersion, resources };
}

export function versionInfo(cluster: ServedCluster, { warnings }: ApiRequest): JsonObject {
  const newest = (versions: (string | null | undefined)[]): string | undefined =>
    versions
      .flatMap((it) => (it && VERSION.test(it) ? it : []))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .at(-1);
  const images = cluster
    .builtIn('Pod')
    .objects.filter(({ name }) => name.startsWith('kube-apiserver-'))
    .flatMap(({ body }) => listAt(body, 'spec.containers').map((it) => textAt(it, 'image') ?? ''));
  // In a tag, `_` stands for the `+` of a version.
  const tags = images.map((it) => /\/kube-apiserver[\w-]*:([^@]+)/.exec(it)?.[1]?.replace('_', '+'));
  const stated = newest([cluster.isAlone ? serverVersion(new Paths(cluster.store)) : undefined]) ?? newest(tags);
  const nodes = cluster.builtIn('Node').objects;
  const known = stated ?? newest(nodes.map(({ body }) => textAt(body, 'status.nodeInfo.kubeletVersion')));
  if (!stated)
    warnings.add(
      `the bundle does not show the API server's version${known ? '; this is the version of its newest kubelet' : ''}`,
    );
  const gitVersion = known ?? 'v0.0.0-unknown';
  const [, major, minor] = VERSION.exec(gitVersion) ?? [];
  return { major, minor, gitVersion };
}
