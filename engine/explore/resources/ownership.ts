import {
  type BundleContent,
  labelOf,
  nodeOf,
  type ObjectRef,
  ownersOf,
  refOf,
  type Resource,
  textAt,
} from '../../model/index.ts';
import { sliced } from '../../store/slices.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { collator } from './list.ts';
import { reasonOf } from './status.ts';
import type { OwnershipNode } from './types.ts';

const keyOf = ({ kind, name, namespace, cluster }: ObjectRef): string =>
  JSON.stringify([kind, name, namespace, cluster]);

/** A resource's owners, nearest first: those of Kubernetes, or the instance and deployment of BOSH. */
export function ownerChain(content: BundleContent, resource: Resource): ObjectRef[] {
  if (resource.holders) return [];
  if (resource.kind !== 'BoshInstance' && resource.kind !== 'BoshProcess') return ownersOf(content, resource);
  return Object.entries({ BoshInstance: 'instance', BoshDeployment: 'deployment' }).flatMap(([kind, field]) => {
    const name = textAt(resource.body, field);
    return name ? refOf({ kind, name, cluster: resource.cluster }) : [];
  });
}

/** The store, asked only once for each owner. */
function remembering(store: BundleStore): BundleContent & { note(resource: Resource): void } {
  const found = new Map<string, Resource | undefined>();
  return {
    files: () => store.files(),
    lines: (...range) => store.lines(...range),
    kinds: () => store.kinds(),
    resources: (...query) => store.resources(...query),
    names: (kind) => store.names(kind),
    newestTime: (...query) => store.newestTime(...query),
    versions: (resource) => store.versions(resource),
    listings: () => store.listings(),
    note: (resource) => void found.set(keyOf(resource), resource),
    find(ref) {
      const key = keyOf(ref);
      if (!found.has(key)) found.set(key, store.find(ref));
      return found.get(key);
    },
  };
}

/** Clusters lead, and owners that the bundle lacks come last. */
const rank = ({ kind, id }: OwnershipNode): number => (kind === 'Cluster' ? 0 : id === null ? 2 : 1);

function settle(nodes: OwnershipNode[]): OwnershipNode[] {
  const failures = (node: OwnershipNode): number => node.failingBelow + Number(node.health === 'failing');
  for (const node of nodes) node.failingBelow = settle(node.children).reduce((sum, it) => sum + failures(it), 0);
  return nodes.sort(
    (a, b) =>
      Math.sign(failures(b)) - Math.sign(failures(a)) || rank(a) - rank(b) || collator.compare(labelOf(a), labelOf(b)),
  );
}

/** The trees of all resources that own or are owned. */
export const getOwnership = sliced(function* (store, _input: null): Work<OwnershipNode[]> {
  const content = remembering(store);
  const mask = store.masker();
  const nodes = new Map<number | string, OwnershipNode>();
  const parents = new Map<OwnershipNode, OwnershipNode>();

  function nodeFor(ref: ObjectRef): OwnershipNode {
    const resource = content.find(ref);
    const key = resource?.id ?? keyOf(ref);
    const node = nodes.get(key) ?? {
      ...refOf(resource ?? ref),
      id: resource?.id ?? null,
      health: resource?.health ?? 'unknown',
      reason: resource?.health === 'failing' ? mask(reasonOf(resource.kind, resource.body)) : '',
      failingBelow: 0,
      children: [],
    };
    nodes.set(key, node);
    return node;
  }

  function link(childRef: ObjectRef, parentRef: ObjectRef): void {
    const [child, parent] = [nodeFor(childRef), nodeFor(parentRef)];
    if (parents.has(child)) return;
    for (let above: OwnershipNode | undefined = parent; above; above = parents.get(above)) if (above === child) return;
    parents.set(child, parent);
    parent.children.push(child);
  }

  const kinds = [...new Set(store.kinds().map(({ kind }) => kind))].filter((kind) => kind !== 'Event');
  const total = store.kinds().reduce((sum, { kind, count }) => sum + (kind === 'Event' ? 0 : count), 0);
  let done = 0;
  for (const kind of kinds) {
    for (const page of store.resourceTable.inPages(kind)) {
      for (const resource of page.filter(({ holders }) => !holders)) {
        content.note(resource);
        const node = kind === 'Machine' ? nodeOf(content, resource) : undefined;
        const chain = [...(node ? [node] : []), resource, ...ownerChain(content, resource)];
        chain.slice(1).forEach((owner, at) => link(chain[at] ?? resource, owner));
        yield done++ / total;
      }
    }
  }
  return settle([...nodes.values()].filter((node) => !parents.has(node)));
});
