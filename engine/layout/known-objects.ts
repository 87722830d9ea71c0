import { type BundleContent, groupBy, listAt, type Resource, textAt } from '../model/index.ts';

/** As crashd spells a name or an address in a folder's name. */
const flattened = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '_');

const only = <T>(items: readonly T[] | undefined): T | undefined => (items?.length === 1 ? items[0] : undefined);

const isIn = (pod: Resource, namespace?: string, cluster?: string): boolean =>
  !pod.holders &&
  (!namespace || !pod.namespace || pod.namespace === namespace) &&
  (!cluster || !pod.cluster || pod.cluster === cluster);

export const containersOf = ({ body }: Resource): string[] =>
  [...listAt(body, 'spec.containers'), ...listAt(body, 'spec.initContainers')].flatMap(
    (it) => textAt(it, 'name') ?? [],
  );

/** The bundle's pods and nodes, to check and complete what paths tell. */
export class KnownObjects {
  readonly #content: BundleContent;
  #namespaces: Set<string | undefined> | undefined;
  #containers: Map<string, { name: string; pod: Resource }[]> | undefined;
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
    return only(this.#content.resources('Pod', { name }).filter((pod) => isIn(pod, namespace, cluster)));
  }

  /** The only pod that has a container of this name, on a node if that is known. */
  podWith(container: string, node?: string, namespace?: string, cluster?: string): Resource | undefined {
    this.#containers ??= groupBy(
      this.#content.resources('Pod').flatMap((pod) => containersOf(pod).map((name) => ({ name, pod }))),
      ({ name }) => name,
    );
    const pods = (this.#containers.get(container) ?? [])
      .map(({ pod }) => pod)
      .filter((pod) => isIn(pod, namespace, cluster) && (!node || textAt(pod.body, 'spec.nodeName') === node));
    return new Set(pods.map((pod) => `${pod.namespace}/${pod.name}`)).size === 1 ? pods[0] : undefined;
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
