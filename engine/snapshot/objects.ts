import {
  append,
  type BundleContent,
  type Listing,
  type ObjectRef,
  type Presence,
  type Resource,
  sameObject,
  type Snapshot,
} from '../model/index.ts';
import { isClusterWide } from '../read/structure/kinds.ts';
import { isManifest, joined } from './joined.ts';

/** Longhorn has a Node, Knative a Service and Calico a NetworkPolicy. They are not the ones that Kubernetes means. */
const REUSED_NAMES = new Set(['Node', 'Service', 'Ingress', 'NetworkPolicy', 'Gateway', 'Job', 'Deployment', 'Event']);
const isBuiltIn = ({ group }: Resource): boolean => !group.includes('.') || group.endsWith('.k8s.io');

interface KindIndex {
  all: Resource[];
  byName: Map<string, Resource[]>;
  byNamespace: Map<string | undefined, Resource[]>;
}

/** The live objects of one cluster, and which kinds were listed in full. Bodies are read only when they are used. */
export class Objects {
  readonly #content: BundleContent;
  readonly #kinds = new Map<string, KindIndex>();
  readonly #listings = new Map<string, Listing>();

  constructor(content: BundleContent) {
    this.#content = content;
    for (const listing of content.listings()) this.#listings.set(`${listing.kind} ${listing.namespace ?? ''}`, listing);
  }

  kinds(): string[] {
    return [...new Set(this.#content.kinds().map(({ kind }) => kind))];
  }

  ofKind(kind: string, { namespace, health }: Parameters<Snapshot['objects']>[1] = {}): readonly Resource[] {
    const index = this.#indexOf(kind);
    const objects = namespace === undefined ? index.all : (index.byNamespace.get(namespace) ?? []);
    return health ? objects.filter((it) => it.health === health) : objects;
  }

  find(ref: ObjectRef): Resource | undefined {
    if (ref.namespace && isClusterWide(ref.kind)) return undefined;
    const named = (this.#indexOf(ref.kind).byName.get(ref.name) ?? []).filter((it) => sameObject(it, ref));
    const exact = named.length > 1 ? named.filter(({ namespace }) => namespace === ref.namespace) : named;
    return exact.length === 1 ? exact[0] : undefined;
  }

  manifestOf(ref: ObjectRef): Resource | undefined {
    const copies = this.#content
      .resources(ref.kind, { name: ref.name })
      .filter((it) => sameObject(it, ref))
      .flatMap((it) => this.#content.versions(it));
    return copies.find((it) => !it.holders && isManifest(it));
  }

  listing(kind: string, namespace?: string): Listing | undefined {
    return this.#listings.get(`${kind} ${namespace ?? ''}`) ?? this.#listings.get(`${kind} `);
  }

  presence(ref: ObjectRef): Presence {
    // A namesake in some other namespace is the usual mistake, so it proves nothing.
    if (ref.namespace === undefined && !isClusterWide(ref.kind)) {
      const object = this.find(ref);
      if (object?.namespace === undefined && object) return { is: 'listed', object };
      if (this.#indexOf(ref.kind).byName.has(ref.name)) return { is: 'unknown' };
    }
    const object = this.find(ref);
    if (object) return { is: 'listed', object };
    const listing = this.listing(ref.kind, ref.namespace);
    const hasNamesake = this.#indexOf(ref.kind)
      .byName.get(ref.name)
      ?.some((it) => sameObject(it, ref));
    return listing && !hasNamesake ? { is: 'absent', listing } : { is: 'unknown' };
  }

  #indexOf(kind: string): KindIndex {
    let index = this.#kinds.get(kind);
    if (index) return index;
    index = { all: [], byName: new Map(), byNamespace: new Map() };
    for (const stored of this.#content.resources(kind)) {
      if (REUSED_NAMES.has(kind) && !isBuiltIn(stored)) continue;
      if (isManifest(stored)) continue;
      const object = joined(this.#content, stored);
      index.all.push(object);
      append(index.byName, object.name, object);
      append(index.byNamespace, object.namespace, object);
    }
    this.#kinds.set(kind, index);
    return index;
  }
}
