import { append, type Json, listAt, type Listing, type Resource, textAt, valueAt } from '../../model/index.ts';
import { isClusterWide, kindNamed, shortNamesOf } from '../../read/structure/kinds.ts';
import { isUsualGroup } from '../../read/structure/outputs.ts';
import { BUILT_IN_KINDS, type BuiltInKind, versionOf } from './built-in-kinds.ts';

/** A kind as one cluster serves it. */
export interface ServedKind extends BuiltInKind {
  plural: string;
  singular: string;
  shortNames: string[];
  isBuiltIn: boolean;
  /** The `spec` of its CRD. */
  definition?: Json;
  /** As they are stored, by namespace and name. */
  objects: Resource[];
  listings: Listing[];
}

/** For a custom kind that only a table shows. */
const UNKNOWN_VERSION = 'unknown';
/** kubectl makes folders of these names, and they come from the bundle. */
const SAFE_NAME = /^[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d][a-z\d-]{0,62}){0,12}$/;

export const apiVersionOf = ({ group, version }: BuiltInKind): string => (group ? `${group}/${version}` : version);
/** As an API server names it in an error. */
export const resourceOf = ({ group, plural }: ServedKind): string => (group ? `${plural}.${group}` : plural);
export const textsAt = (root: Json | undefined, field: string): string[] =>
  listAt(root, field).filter((it) => typeof it === 'string');

function pluralOf(kind: string): string {
  const name = kind.toLowerCase();
  if (name === 'endpoints') return name;
  return /(?:s|x|ch|sh)$/.test(name) ? `${name}es` : /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : `${name}s`;
}

/** In the order of etcd's keys. */
export function byKey(a: Resource, b: Resource): number {
  const [first, second] = a.namespace === b.namespace ? [a.name, b.name] : [`${a.namespace}/`, `${b.namespace}/`];
  return first < second ? -1 : Number(first > second);
}

/** Nothing is converted, so a kind is served in the version that its objects were saved in. */
function savedVersion(objects: Resource[]): string | undefined {
  const apiVersion = textAt((objects.find((it) => !it.partial) ?? objects[0])?.body, 'apiVersion');
  const version = apiVersion && versionOf(apiVersion);
  return version && SAFE_NAME.test(version) ? version : undefined;
}

function named(base: BuiltInKind, objects: Resource[]): ServedKind {
  const { kind } = base;
  const names = { plural: pluralOf(kind), singular: kind.toLowerCase(), shortNames: shortNamesOf(base) };
  return { ...base, ...names, isBuiltIn: false, objects, listings: [] };
}

function defined(spec: Json | undefined, objects: Resource[]): ServedKind {
  const stored = listAt(spec, 'versions').find((it) => valueAt(it, 'storage') === true);
  const kind = textAt(spec, 'names.kind') ?? '';
  const base = {
    kind,
    group: textAt(spec, 'group') ?? '',
    version: savedVersion(objects) ?? textAt(stored, 'name') ?? textAt(spec, 'version') ?? UNKNOWN_VERSION,
    namespaced: textAt(spec, 'scope') !== 'Cluster',
    categories: textsAt(spec, 'names.categories'),
  };
  return {
    ...named(base, objects),
    plural: textAt(spec, 'names.plural') ?? pluralOf(kind),
    singular: textAt(spec, 'names.singular') ?? kind.toLowerCase(),
    shortNames: textsAt(spec, 'names.shortNames'),
    definition: spec,
  };
}

/** Undefined for what is not of Kubernetes, such as a systemd unit. */
function withoutDefinition(objects: Resource[]): ServedKind | undefined {
  const { kind = '', group = '' } = objects[0] ?? {};
  const version = savedVersion(objects);
  if (!version && kindNamed(kind)?.group !== group) return undefined;
  const namespaced = !isClusterWide(kind) && objects.some((it) => it.namespace !== undefined || !version);
  return named({ kind, group, version: version ?? UNKNOWN_VERSION, namespaced, categories: [] }, objects);
}

/** A listing names no group, so of kinds that share a name it counts for the one whose objects it lies beside. */
function listingsOf(served: ServedKind, all: ServedKind[], listings: readonly Listing[]): Listing[] {
  const { kind, group, objects, isBuiltIn } = served;
  if (!isUsualGroup(kind, group)) return [];
  const own = listings.filter((it) => it.kind === kind);
  if (isBuiltIn || kindNamed(kind) || all.every((it) => it === served || it.kind !== kind)) return own;
  const files = new Set(objects.map(({ file }) => file));
  return own.filter(({ file }) => files.has(file));
}

/** The kinds of one cluster, from its live objects. */
export function kindsOf(live: readonly Resource[], listings: readonly Listing[]): ServedKind[] {
  const groups = new Map<string, Resource[]>();
  for (const object of live) append(groups, `${object.kind} ${object.group}`, object);
  const take = (kind: string, ...ofGroups: string[]): Resource[] =>
    ofGroups.flatMap((group) => {
      const objects = groups.get(`${kind} ${group}`) ?? [];
      groups.delete(`${kind} ${group}`);
      return objects;
    });

  const events = take('Event', '', 'events.k8s.io');
  const builtIn = BUILT_IN_KINDS.map((base): ServedKind => {
    if (base.kind === 'Event') return { ...named(base, events), isBuiltIn: true };
    const objects = take(base.kind, base.group, '', 'extensions');
    const group = objects.find((it) => !it.partial)?.group || base.group;
    const saved = { group, version: savedVersion(objects) ?? base.version };
    return { ...named(base, objects), ...saved, isBuiltIn: true };
  });
  const definitions = builtIn.find(({ kind }) => kind === 'CustomResourceDefinition')?.objects ?? [];
  const custom = [
    ...definitions.flatMap(({ body: { spec } }) => {
      const [kind, group] = [textAt(spec, 'names.kind'), textAt(spec, 'group')];
      return kind && group ? defined(spec, take(kind, group)) : [];
    }),
    ...[...groups.values()].flatMap((objects) => withoutDefinition(objects) ?? []),
  ].sort((a, b) => a.group.localeCompare(b.group, 'en') || a.plural.localeCompare(b.plural, 'en'));

  const all = [...builtIn, ...custom].filter(({ group, version, plural }) =>
    [group || 'core', version, plural].every((name) => SAFE_NAME.test(name)),
  );
  for (const served of all) {
    served.objects.sort(byKey);
    served.listings = listingsOf(served, all, listings);
  }
  return all;
}
