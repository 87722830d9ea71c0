import { append, type BundleContent, type Listing, type Resource } from '../model/index.ts';

type Cluster = string | undefined;

function byCluster<Item extends { cluster?: Cluster }>(items: Iterable<Item>): Map<Cluster, Item[]> {
  const groups = new Map<Cluster, Item[]>();
  for (const item of items) append(groups, item.cluster, item);
  return groups;
}

/** A bundle's content, cluster by cluster. Each kind is read once, however many clusters there are. */
export class ClusterContents {
  /** In order, with undefined for what belongs to none by name. */
  readonly clusters: Cluster[];
  readonly #content: BundleContent;
  readonly #listings: Map<Cluster, Listing[]>;
  readonly #kinds = new Map<string, Map<Cluster, Resource[]>>();

  constructor(content: BundleContent) {
    this.#content = content;
    this.#listings = byCluster(content.listings());
    const clusters = new Set(this.#listings.keys());
    for (const kind of new Set(content.kinds().map((it) => it.kind)))
      if (kind !== 'Event') for (const { cluster } of content.names(kind)) clusters.add(cluster);
    this.clusters = clusters.size > 0 ? [...clusters].sort((a = '', b = '') => (a < b ? -1 : 1)) : [undefined];
  }

  of(cluster: Cluster): BundleContent {
    const content = this.#content;
    const ofKind = (kind: string): Resource[] => {
      if (!this.#kinds.has(kind)) this.#kinds.set(kind, byCluster(content.resources(kind)));
      return this.#kinds.get(kind)?.get(cluster) ?? [];
    };
    return {
      files: () => content.files(),
      lines: (...range) => content.lines(...range),
      kinds: () => content.kinds(),
      resources: (kind, filter) =>
        filter ? content.resources(kind, filter).filter((it) => it.cluster === cluster) : ofKind(kind),
      names: (kind) =>
        ofKind(kind).map(({ name, namespace, partial, holders }) => ({
          name,
          namespace,
          cluster,
          partial,
          isHeld: Boolean(holders),
        })),
      newestTime: (kind) => content.newestTime(kind, { cluster }),
      find: (ref) => content.find({ ...ref, cluster }),
      versions: (resource) => content.versions(resource),
      listings: () => this.#listings.get(cluster) ?? [],
    };
  }
}
