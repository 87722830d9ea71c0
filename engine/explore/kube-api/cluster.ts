import { type BundleFacts, remembered, type Resource } from '../../model/index.ts';
import { ClusterContents } from '../../snapshot/cluster-contents.ts';
import { collectionTimes } from '../../snapshot/collection-times.ts';
import { isManifest } from '../../snapshot/joined.ts';
import type { BundleStore } from '../../store/store.ts';
import { withoutRepeats } from './events.ts';
import { byKey, kindsOf, type ServedKind } from './kinds.ts';

/** The id of an object that no line of the bundle shows. */
export const IMPLIED = -1;

export function implied(kind: string, name: string, namespace?: string): Resource {
  const body = { kind, metadata: { name, namespace } };
  const place = { id: IMPLIED, file: '', line: 0, endLine: 0 };
  return { ...place, kind, group: '', name, namespace, body, partial: true, health: 'unknown' };
}

/** One cluster of a stored bundle. It holds a row for each object, and no body. */
export class ServedCluster {
  readonly store: BundleStore;
  /** Undefined where the bundle holds only one. */
  readonly name: string | undefined;
  readonly isAlone: boolean;
  readonly collectedAt: number | null;
  /** That of every list. */
  readonly resourceVersion: string;
  readonly kinds: readonly ServedKind[];
  readonly #objects = new Map<string, readonly Resource[]>();

  constructor(store: BundleStore, facts: BundleFacts, name: string | undefined, resourceVersion: string) {
    const contents = new ClusterContents(store);
    const content = contents.of(name);
    const all = [...new Set(store.kinds().map(({ kind }) => kind))].flatMap((kind) => content.resources(kind));
    const live = all.filter((it) => !isManifest(it));
    // A file of manifests may have the form of a list, and proves nothing of the cluster.
    const declared = new Set(all.flatMap((it) => (it.holders || !isManifest(it) ? [] : `${it.kind} ${it.file}`)));
    const listings = content.listings().filter(({ kind, file }) => !declared.has(`${kind} ${file}`));
    this.store = store;
    this.name = name;
    this.isAlone = contents.clusters.length === 1;
    this.collectedAt = collectionTimes(contents, facts)(name);
    this.resourceVersion = resourceVersion;
    this.kinds = kindsOf(live, listings);
  }

  builtIn(kind: string): ServedKind {
    return this.kinds.find((it) => it.isBuiltIn && it.kind === kind) as ServedKind;
  }

  objectsOf({ kind, isBuiltIn, objects, listings }: ServedKind): readonly Resource[] {
    if (isBuiltIn && kind === 'Event') return remembered(this.#objects, kind, () => withoutRepeats(objects));
    if (!isBuiltIn || kind !== 'Namespace' || listings.length > 0) return objects;
    // A namespace that has a live object exists.
    return remembered(this.#objects, kind, () => {
      const names = new Set(this.kinds.flatMap((it) => it.objects.flatMap(({ namespace }) => namespace ?? [])));
      for (const { name } of objects) names.delete(name);
      return [...objects, ...Array.from(names, (name) => implied(kind, name))].sort(byKey);
    });
  }
}
