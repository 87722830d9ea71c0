import {
  append,
  type Edge,
  hasLabels,
  keyOf,
  linksOf,
  objectAt,
  type ObjectRef,
  ownersOf,
  refOf,
  remembered,
  type Resource,
  scalarText,
} from '../model/index.ts';
import { addressSettingsOf, type Resolver } from './addresses.ts';
import type { Objects } from './objects.ts';
import { POD_TEMPLATE_KINDS, referencesOf, REFERRING_KINDS } from './references.ts';

/** Kinds that are many, and of which none depends on its owner being told. */
const NEVER_FOLLOWED = new Set(['Event', 'Secret', 'ConfigMap', 'Lease', 'ControllerRevision', 'EndpointSlice']);

/** The edges between one cluster's objects. Each index is built when it is first needed. */
export class Edges {
  readonly #objects: Objects;
  readonly #resolver: Resolver;
  readonly #podsByLabel = new Map<string, Map<string, Resource[]>>();
  readonly #selected = new Map<Resource, Resource[]>();
  readonly #ofFields = new Map<Resource, Edge[]>();
  readonly #owned = new Map<string, Map<string, Edge[]>>();
  readonly #from = new Map<string, Edge[]>();
  #to: Map<string, Edge[]> | undefined;

  constructor(objects: Objects, resolver: Resolver) {
    this.#objects = objects;
    this.#resolver = resolver;
  }

  from(ref: ObjectRef): readonly Edge[] {
    const object = this.#objects.find(ref);
    const self = object ?? ref;
    return remembered(this.#from, keyOf(self), () => [...this.#owns(self), ...(object ? this.#own(object) : [])]);
  }

  to(ref: ObjectRef): readonly Edge[] {
    if (!this.#to) {
      this.#to = new Map();
      const unwell = this.#objects.ofKind('Pod').filter(({ health }) => health !== 'healthy');
      const others = ['Service', ...REFERRING_KINDS, ...POD_TEMPLATE_KINDS].flatMap((it) => this.#objects.ofKind(it));
      for (const object of [...unwell, ...others])
        for (const edge of this.#own(object)) append(this.#to, keyOf(edge.to), edge);
    }
    const object = this.#objects.find(ref);
    return [...(object ? this.#ownedBy(object).slice(0, 1) : []), ...(this.#to.get(keyOf(object ?? ref)) ?? [])];
  }

  podsOf(ref: ObjectRef): Resource[] {
    const object = this.#objects.find(ref);
    if (ref.kind === 'Pod') return object ? [object] : [];
    if (ref.kind === 'Service') return object ? [...this.#selectedBy(object)] : [];
    const pods = new Set<Resource>();
    const owners = new Map([[keyOf(object ?? ref), object ?? ref]]);
    for (const owner of owners.values()) {
      for (const { to, source } of this.#owns(owner)) {
        if (to.kind === 'Pod') pods.add(source.resource);
        else owners.set(keyOf(to), to);
      }
    }
    return [...pods];
  }

  /** The edges that an object's own fields make. */
  #own(object: Resource): Edge[] {
    return remembered(this.#ofFields, object, () => this.#read(object));
  }

  #read(object: Resource): Edge[] {
    const from = refOf(object);
    if (object.kind === 'Service') {
      const source = { resource: object, field: ['spec', 'selector'] };
      return this.#selectedBy(object).map((pod) => ({ from, relation: 'selects', to: refOf(pod), source }));
    }
    const calls = addressSettingsOf(this.#objects, object).flatMap(({ host, source }): Edge[] => {
      const to = this.#resolver.resolve(host, object.namespace);
      return to?.kind === 'Service' ? [{ from, relation: 'calls', to, source, optional: true }] : [];
    });
    return [...referencesOf(object), ...calls];
  }

  /** An edge from each owner in turn, nearest first. One that the bundle lacks is cited where the object names it. */
  #ownedBy(resource: Resource): Edge[] {
    const edges: Edge[] = [];
    let to = refOf(resource);
    for (const from of ownersOf(this.#objects, resource)) {
      // A static pod is owned by its node in name only.
      if (from.kind === 'Node') break;
      edges.push({ from, relation: 'owns', to, source: { resource, field: ['metadata', 'ownerReferences'] } });
      if (this.#objects.find(from)) break;
      to = from;
    }
    return edges;
  }

  #owns(owner: ObjectRef): Edge[] {
    const byOwner = remembered(this.#owned, owner.namespace ?? '', () => {
      const index = new Map<string, Edge[]>();
      for (const kind of this.#objects.kinds().filter((it) => !NEVER_FOLLOWED.has(it)))
        for (const object of this.#inNamespace(kind, owner.namespace))
          for (const edge of this.#ownedBy(object)) append(index, keyOf(edge.from), edge);
      return index;
    });
    return byOwner.get(keyOf(owner)) ?? [];
  }

  #selectedBy(service: Resource): Resource[] {
    return remembered(this.#selected, service, () => this.#select(service));
  }

  #select({ body, namespace }: Resource): Resource[] {
    const selector = objectAt(body, 'spec.selector');
    const byLabel = remembered(this.#podsByLabel, namespace ?? '', () => {
      const index = new Map<string, Resource[]>();
      for (const pod of this.#inNamespace('Pod', namespace))
        for (const [key, value] of Object.entries(objectAt(linksOf(pod), 'metadata.labels')))
          append(index, `${key}=${scalarText(value)}`, pod);
      return index;
    });
    const [fewest = []] = Object.entries(selector)
      .map(([key, value]) => byLabel.get(`${key}=${scalarText(value)}`) ?? [])
      .sort((a, b) => a.length - b.length);
    return fewest.filter((pod) => hasLabels(selector, objectAt(linksOf(pod), 'metadata.labels')));
  }

  #inNamespace(kind: string, namespace: string | undefined): readonly Resource[] {
    const objects = this.#objects.ofKind(kind, { namespace });
    return namespace === undefined ? objects.filter((it) => it.namespace === undefined) : objects;
  }
}
