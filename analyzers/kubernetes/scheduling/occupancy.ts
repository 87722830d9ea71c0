import {
  containersOf,
  hasEnded,
  linksOf,
  listAt,
  matchesSelector,
  objectAt,
  partsAt,
  remembered,
  scalarText,
  textAt,
  valueAt,
  wholeOf,
  type FieldPath,
  type Json,
  type Part,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { addTo, amountsIn, podAmounts, type Amounts } from './amounts.ts';
import { labelsOf } from './waiting-pod.ts';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

export interface Placed {
  pod: Resource;
  node: Resource;
}

/** What a pod takes of its node. */
interface Occupant extends Placed {
  requests: Amounts;
  ports: HostPort[];
  /** Its required anti-affinity terms. */
  repels: Part[];
}

export interface Usage {
  requested: Amounts;
  /** Otherwise the bundle lacks some of the node's pods, and more may be requested. */
  isExact: boolean;
}

export interface HostPort {
  /** Such as `80/TCP`. */
  port: string;
  /** Empty for every address of the node. */
  address: string;
  path: FieldPath;
}

export function hostPortsOf(pod: Resource): HostPort[] {
  return containersOf(pod)
    .filter(({ value, path }) => !path.includes('initContainers') || value.restartPolicy === 'Always')
    .flatMap((container) => partsAt(container, 'ports'))
    .filter(({ value }) => Number(textAt(value, 'hostPort')) > 0)
    .map(({ value, path }) => ({
      port: `${textAt(value, 'hostPort')}/${textAt(value, 'protocol') ?? 'TCP'}`,
      address: textAt(value, 'hostIP')?.replace(/^0\.0\.0\.0$/, '') ?? '',
      path: [...path, 'hostPort'],
    }));
}

/** Which pods the nodes hold. Each index is built when it is first needed. */
export class Occupancy {
  readonly snapshot: Snapshot;
  readonly nodes: readonly Resource[];
  readonly #usage = new Map<Resource, Usage>();
  readonly #ports = new Map<Resource, (HostPort & { pod: Resource })[]>();
  readonly #matching = new Map<string, Placed[]>();
  #all: Occupant[] | undefined;
  #byNode: Map<Resource, Occupant[]> | undefined;
  #byLabel: Map<string, Placed[]> | undefined;
  #repelling: { term: Part; holders: [Placed, ...Placed[]] }[] | undefined;

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.nodes = snapshot.objects('Node').toSorted((a, b) => (a.name < b.name ? -1 : 1));
  }

  usageOf(node: Resource): Usage {
    return remembered(this.#usage, node, () => {
      if (valueAt(node.body, 'allocated.requests')) {
        const requested = amountsIn(objectAt(node.body, 'allocated.requests'));
        return { requested: requested.set('pods', listAt(node.body, 'pods').length), isExact: true };
      }
      const pods = this.#on(node);
      const requested: Amounts = new Map([['pods', pods.length]]);
      for (const { requests } of pods) addTo(requested, requests);
      return { requested, isExact: Boolean(this.snapshot.listing('Pod')) && !pods.some(({ pod }) => pod.partial) };
    });
  }

  portsOn(node: Resource): (HostPort & { pod: Resource })[] {
    return remembered(this.#ports, node, () =>
      this.#on(node).flatMap(({ pod, ports }) => ports.map((port) => ({ ...port, pod }))),
    );
  }

  /** In any namespace. A missing selector selects nothing. */
  matching(selector: Json | undefined): Placed[] {
    if (!selector) return [];
    return remembered(this.#matching, JSON.stringify(selector), () => {
      const choices = [
        ...Object.entries(objectAt(selector, 'matchLabels')).map(([key, value]) => this.#labelled(key, value)),
        ...listAt(selector, 'matchExpressions')
          .filter((it) => textAt(it, 'operator') === 'In')
          .map((it) => listAt(it, 'values').flatMap((value) => this.#labelled(textAt(it, 'key'), value))),
      ];
      const [fewest = this.#placed()] = choices.sort((a, b) => a.length - b.length);
      return fewest.filter(({ pod }) => matchesSelector(selector, labelsOf(pod)));
    });
  }

  /** The required anti-affinity terms of placed pods, each once for a namespace. */
  repelling(): { term: Part; holders: [Placed, ...Placed[]] }[] {
    if (this.#repelling) return this.#repelling;
    const terms = this.#placed().flatMap(({ pod, node, repels }) => repels.map((term) => ({ pod, node, term })));
    const groups = groupBy(terms, ({ pod, term }) => [pod.namespace, term.value]);
    return (this.#repelling = groups.map((holders) => ({ term: holders[0].term, holders })));
  }

  /** Each body is read once, in the order of its file: those of a large cluster do not all stay in memory. */
  #placed(): Occupant[] {
    if (this.#all) return this.#all;
    const nodes = new Map(this.nodes.map((node) => [node.name, node]));
    return (this.#all = this.snapshot.objects('Pod').flatMap((pod) => {
      const node = nodes.get(textAt(linksOf(pod), 'spec.nodeName') ?? '');
      if (!node || hasEnded(pod)) return [];
      const requests = podAmounts(objectAt(pod.body, 'spec'), 'requests');
      const repels = partsAt(wholeOf(pod), `spec.affinity.podAntiAffinity.${REQUIRED}`);
      return [{ pod, node, requests, ports: hostPortsOf(pod), repels }];
    }));
  }

  #on(node: Resource): Occupant[] {
    this.#byNode ??= new Map(groupBy(this.#placed(), (it) => [it.node.name]).map((pods) => [pods[0].node, pods]));
    return this.#byNode.get(node) ?? [];
  }

  #labelled(key: string | undefined, value: Json | undefined): Placed[] {
    if (!this.#byLabel) {
      this.#byLabel = new Map();
      for (const placed of this.#placed())
        for (const [name, text] of Object.entries(labelsOf(placed.pod)))
          remembered<string, Placed[]>(this.#byLabel, `${name}=${scalarText(text)}`, () => []).push(placed);
    }
    return this.#byLabel.get(`${key}=${scalarText(value)}`) ?? [];
  }
}
