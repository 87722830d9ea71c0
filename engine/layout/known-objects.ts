import { listAt, textAt, type BundleContent, type Resource } from '../model/index.ts';

/** As crashd spells a name or an address in a folder's name. */
const flattened = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '_');

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

const only = <T>(items: readonly T[] | undefined): T | undefined => (items?.length === 1 ? items[0] : undefined);

/** The bundle's pods and nodes, to check and complete what paths tell. */
export class KnownObjects {
  readonly #content: BundleContent;
  #namespaces: Set<string | undefined> | undefined;
  #nodes: Map<string, { alias: string; name: string }[]> | undefined;

  constructor(content: BundleContent) {
    this.#content = content;
  }

  hasNamespace(name: string): boolean {
    if (!this.#namespaces) {
      this.#namespaces = new Set(Array.from(this.#content.names('Namespace'), (it) => it.name));
      for (const { namespace, isHeld } of this.#content.names('Pod')) if (!isHeld) this.#namespaces.add(namespace);
    }
    return this.#namespaces.has(name);
  }

  /** Undefined when none or several fit. */
  pod(name: string, namespace?: string, cluster?: string): Resource | undefined {
    const fits = (pod: Resource): boolean =>
      !pod.holders &&
      (!namespace || !pod.namespace || pod.namespace === namespace) &&
      (!cluster || !pod.cluster || pod.cluster === cluster);
    return only(this.#content.resources('Pod', { name }).filter(fits));
  }

  /** Splits `<namespace>-<pod>` where only one way gives a known pod or, failing that, a known namespace. */
  split(joined: string): { namespace: string; pod: string } | undefined {
    const ways = [...joined.matchAll(/-/g)].map(({ index }) => ({
      namespace: joined.slice(0, index),
      pod: joined.slice(index + 1),
    }));
    const known = ways.filter(({ namespace }) => this.hasNamespace(namespace) || namespace === 'kube-system');
    return only(known.filter(({ namespace, pod }) => this.pod(pod, namespace))) ?? only(known);
  }

  /** The Node with this name, short host name or address, however it is punctuated. */
  node(alias: string): string | undefined {
    this.#nodes ??= groupBy(this.#nodeAliases(), (entry) => entry.alias);
    if (this.#nodes.size === 0) return undefined;
    const names = new Set(this.#nodes.get(flattened(alias))?.map((entry) => entry.name));
    return names.has(alias) ? alias : only([...names]);
  }

  /** A machine that never joined has no node, but the one that it tries to register has its name. */
  nodeOfMachine(name: string): string {
    return textAt(this.#content.find({ kind: 'Machine', name })?.body, 'status.nodeRef.name') ?? name;
  }

  *#nodeAliases(): Generator<{ alias: string; name: string }> {
    for (const node of this.#content.resources('Node')) {
      const { name } = node;
      const addresses = listAt(node.body, 'status.addresses');
      const aliases = [name, name.replace(/^([a-z][^.]*)\..*/, '$1'), ...addresses.map((it) => textAt(it, 'address'))];
      for (const alias of aliases) if (alias) yield { alias: flattened(alias), name };
    }
  }
}
