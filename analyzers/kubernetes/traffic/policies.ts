import {
  isObject,
  labelsText,
  listAt,
  matchesSelector,
  numberAt,
  objectAt,
  perSnapshot,
  textAt,
  valueAt,
  type Json,
  type JsonObject,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { inNamespace } from './apps.ts';

export type Direction = 'ingress' | 'egress';

/** A pod at one end of a connection. What is undefined is not known, and may match anything. */
export interface Peer {
  namespace: string | undefined;
  labels: JsonObject | undefined;
  ip?: string | undefined;
}

/** The port of the pod that is called, which is the Service's targetPort. */
export interface Destination {
  number: number | undefined;
  name?: string | undefined;
  protocol: string;
}

const NAME_LABEL = 'kubernetes.io/metadata.name';

function isInBlock(ip: string, cidr: Json | undefined): boolean {
  const [base = '', bits = '32'] = (typeof cidr === 'string' ? cidr : '').split('/');
  const network = (it: string): number =>
    Math.floor(it.split('.').reduce((sum, part) => sum * 256 + Number(part), 0) / 2 ** (32 - Number(bits)));
  return network(ip) === network(base);
}

function maySelectNamespace(snapshot: Snapshot, selector: Json, name: string | undefined): boolean {
  if (name === undefined) return true;
  const namespace = snapshot.find({ kind: 'Namespace', name });
  const labels = valueAt(namespace?.body, 'metadata.labels');
  if (isObject(labels)) return matchesSelector(selector, { ...labels, [NAME_LABEL]: name });
  // Only the label that every namespace has is known.
  const wanted = textAt(selector, ['matchLabels', NAME_LABEL]) ?? name;
  const matchExpressions = listAt(selector, 'matchExpressions').filter((it) => textAt(it, 'key') === NAME_LABEL);
  return wanted === name && matchesSelector({ matchExpressions }, { [NAME_LABEL]: name });
}

function mayMatchPeer(snapshot: Snapshot, policy: Resource, entry: Json, { namespace, labels, ip }: Peer): boolean {
  const [block, namespaces, pods] = ['ipBlock', 'namespaceSelector', 'podSelector'].map((it) => valueAt(entry, it));
  if (block) {
    if (!ip || ip.includes(':')) return true;
    return isInBlock(ip, valueAt(block, 'cidr')) && !listAt(block, 'except').some((it) => isInBlock(ip, it));
  }
  // `describe` printed a selector that could not be read.
  if (!namespaces && !pods) return true;
  const isThere = namespaces ? maySelectNamespace(snapshot, namespaces, namespace) : namespace === policy.namespace;
  return isThere && (!pods || !labels || matchesSelector(pods, labels));
}

function mayMatchPort(entry: Json, { number, name, protocol }: Destination): boolean {
  if ((textAt(entry, 'protocol') ?? 'TCP') !== protocol) return false;
  const first = numberAt(entry, 'port');
  if (first === undefined) return name === undefined || (textAt(entry, 'port') ?? name) === name;
  return number === undefined || (number >= first && number <= (numberAt(entry, 'endPort') ?? first));
}

/** By one label that each requires, or by the empty text. */
const policiesByLabel = perSnapshot((snapshot, namespace: string | undefined) => {
  const required = ({ body }: Resource): string =>
    labelsText(objectAt(body, 'spec.podSelector.matchLabels')).split(',')[0] ?? '';
  const groups = groupBy(inNamespace(snapshot, 'NetworkPolicy', namespace), (it) => [required(it)]);
  return new Map(groups.map((group) => [required(group[0]), group]));
});

function directionsOf({ body }: Resource): string[] {
  const given = listAt(body, 'spec.policyTypes').map((it) => (it === 'Egress' ? 'egress' : 'ingress'));
  return given.length > 0 ? given : ['ingress', ...(listAt(body, 'spec.egress').length > 0 ? ['egress'] : [])];
}

/**
 * The policies that isolate `own` in one direction, if it is certain that none of them lets `other` through.
 * Policies only add to what is allowed, so one that cannot be read in full leaves the answer open.
 */
export function policiesAgainst(
  snapshot: Snapshot,
  direction: Direction,
  own: Peer,
  other: Peer,
  port: Destination,
): Resource[] {
  const { labels } = own;
  if (!labels) return [];
  const selecting = [...new Set(['', ...labelsText(labels).split(',')])]
    .flatMap((label) => policiesByLabel(snapshot, own.namespace).get(label) ?? [])
    .filter(({ body }) => matchesSelector(objectAt(body, 'spec.podSelector'), labels));
  const isUnread = ({ partial, body }: Resource): boolean =>
    partial && !(valueAt(body, 'spec.policyTypes') && valueAt(body, 'spec.podSelector'));
  if (selecting.some(isUnread)) return [];
  const isolating = selecting.filter((it) => directionsOf(it).includes(direction));
  const anyOr = (list: Json[], test: (entry: Json) => boolean): boolean => list.length === 0 || list.some(test);
  const allows = (policy: Resource): boolean =>
    listAt(policy.body, ['spec', direction]).some(
      (rule) =>
        anyOr(listAt(rule, direction === 'ingress' ? 'from' : 'to'), (it) =>
          mayMatchPeer(snapshot, policy, it, other),
        ) && anyOr(listAt(rule, 'ports'), (it) => mayMatchPort(it, port)),
    );
  return isolating.some(allows) ? [] : isolating;
}
