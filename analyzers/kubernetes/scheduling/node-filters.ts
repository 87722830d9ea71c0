import {
  conditionOf,
  containersOf,
  type Json,
  listAt,
  meetsRequirement,
  objectAt,
  type Part,
  partsAt,
  type Resource,
  scalarText,
  textAt,
  valueAt,
  wholeOf,
} from '../../../engine/model/index.ts';
import { amountsIn, exceeds } from './amounts.ts';
import type { Field, Obstacle } from './obstacle.ts';
import { hostPortsOf, type Occupancy, REQUIRED } from './occupancy.ts';
import { claimNamesOf, labelsOf, type WaitingPod } from './waiting-pod.ts';
import { selectorText, taintText } from './wording.ts';

export type Filter = (node: Resource) => Obstacle[];

const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Taints that a controller sets on a node that is unwell, not yet set up, or being removed. */
const OF_AN_UNHEALTHY_NODE =
  /^node\.(?:kubernetes\.io|cloudprovider\.kubernetes\.io|cluster\.x-k8s\.io)\/|agent-not-ready$|^ToBeDeletedByClusterAutoscaler$|^karpenter\.sh\/(?:disrupt|unregistered)/;

export const showsTaints = ({ partial, body }: Resource): boolean =>
  !partial || valueAt(body, 'spec.taints') !== undefined;

function tolerates({ body }: Resource, taint: Json): boolean {
  return listAt(body, 'spec.tolerations').some((toleration) => {
    const fits = (field: string): boolean =>
      !textAt(toleration, field) || textAt(toleration, field) === textAt(taint, field);
    const isSameValue = (textAt(toleration, 'value') ?? '') === (textAt(taint, 'value') ?? '');
    return fits('key') && fits('effect') && (textAt(toleration, 'operator') === 'Exists' || isSameValue);
  });
}

export function taintFilter({ pod }: WaitingPod): Filter {
  const asked = { resource: pod, path: ['spec', 'tolerations'] };
  return (node) => {
    const obstacles = partsAt(wholeOf(node), 'spec.taints')
      .filter(({ value }) => value.key !== CORDON.key && value.effect !== 'PreferNoSchedule' && !tolerates(pod, value))
      .map(({ value, path }): Obstacle => {
        const against = { resource: node, path: [...path, 'key'] };
        return OF_AN_UNHEALTHY_NODE.test(textAt(value, 'key') ?? '')
          ? { constraint: 'down', which: '', against }
          : { constraint: 'taint', which: taintText(value), asked, against, rule: value };
      });
    if (!showsTaints(node) && conditionOf(node.body, 'Ready')?.status !== 'True')
      obstacles.push({ constraint: 'down', which: '' });
    if (textAt(node.body, 'spec.unschedulable') === 'true' && !tolerates(pod, CORDON))
      obstacles.push({ constraint: 'cordon', which: '', against: { resource: node, path: ['spec', 'unschedulable'] } });
    return obstacles;
  };
}

export const labelField = (node: Resource, key: string): Field => ({
  resource: node,
  path: ['metadata', 'labels', key],
});

/** The requirements of a node selector term that a node does not meet. */
export function unmetBy(node: Resource, term: Part): Part[] {
  return [
    ...partsAt(term, 'matchExpressions').filter(({ value }) => !meetsRequirement(value, labelsOf(node))),
    ...partsAt(term, 'matchFields').filter(({ value }) => !meetsRequirement(value, { 'metadata.name': node.name })),
  ];
}

/** One term is enough, and an empty one matches no node. */
export function fitsTerms(node: Resource, terms: Part[]): boolean {
  return terms.length === 0 || terms.some((it) => selectorText(it.value) !== '' && unmetBy(node, it).length === 0);
}

export const nodeTermsOf = ({ affinity }: WaitingPod): Part[] =>
  affinity ? partsAt(affinity.part, `nodeAffinity.${REQUIRED}.nodeSelectorTerms`) : [];

export const volumeTermsOf = (volume: Resource): Part[] =>
  partsAt(wholeOf(volume), 'spec.nodeAffinity.required.nodeSelectorTerms');

export const termsText = (terms: Part[]): string => terms.map(({ value }) => selectorText(value)).join(' or ');

export function labelFilter(waiting: WaitingPod): Filter {
  const { pod, affinity } = waiting;
  const selector = Object.entries(objectAt(pod.body, 'spec.nodeSelector'));
  const terms = nodeTermsOf(waiting);
  const ofTerms: Obstacle = {
    constraint: 'node affinity',
    which: termsText(terms),
    asked: affinity && terms[0] && { resource: affinity.resource, path: terms[0].path },
  };
  const isAvoided = (node: Resource): boolean =>
    terms.some((term) =>
      unmetBy(node, term).every(({ value }) => value.operator === 'NotIn' || value.operator === 'DoesNotExist'),
    );
  return (node) => [
    ...selector
      .filter(([key, value]) => textAt(labelsOf(node), [key]) !== scalarText(value))
      .map(([key, value]): Obstacle => ({
        constraint: 'selector',
        which: `${key}=${scalarText(value) ?? ''}`,
        asked: { resource: pod, path: ['spec', 'nodeSelector', key] },
        against: labelField(node, key),
      })),
    ...(fitsTerms(node, terms) ? [] : [{ ...ofTerms, isAvoided: isAvoided(node) }]),
  ];
}

export function portFilter({ pod }: WaitingPod, occupancy: Occupancy): Filter {
  const wanted = hostPortsOf(pod);
  return (node) =>
    wanted.flatMap(({ port, address, path }): Obstacle[] => {
      const held = occupancy
        .portsOn(node)
        .find((it) => it.port === port && (!it.address || !address || it.address === address));
      if (!held) return [];
      const against = { resource: held.pod, path: held.path };
      return [{ constraint: 'host port', which: port, asked: { resource: pod, path }, against }];
    });
}

/** The container that asks for the most of a resource. */
export function largestRequest(pod: Resource, resource: string): Field {
  const amountOf = ({ value }: Part): number => amountsIn(objectAt(value, 'resources.requests')).get(resource) ?? 0;
  const [largest] = containersOf(pod).sort((a, b) => amountOf(b) - amountOf(a));
  return { resource: pod, path: [...(largest?.path ?? ['spec']), 'resources', 'requests', resource] };
}

/** Zero for a device that the node does not offer. Undefined where the bundle does not show the node's size. */
export function allocatableOf({ body }: Resource, resource: string): number | undefined {
  const all = objectAt(body, 'status.allocatable');
  if (Object.keys(all).length === 0) return undefined;
  return amountsIn({ [resource]: valueAt(all, [resource]) }).get(resource) ?? (isDevice(resource) ? 0 : undefined);
}

export const isDevice = (resource: string): boolean => resource.includes('/') || resource.startsWith('hugepages-');

export function requestFilter({ pod, requests }: WaitingPod, occupancy: Occupancy): Filter {
  const wanted = [...requests, ['pods', 1] as const]
    .filter(([, amount]) => amount > 0)
    .map(([resource, amount]) => ({ resource, amount, asked: largestRequest(pod, resource) }));
  return (node) =>
    wanted.flatMap(({ resource, amount, asked }): Obstacle[] => {
      const room = allocatableOf(node, resource);
      if (room === undefined || !exceeds(amount + (occupancy.usageOf(node).requested.get(resource) ?? 0), room))
        return [];
      const against = { resource: node, path: ['status', 'allocatable', resource] };
      return [{ constraint: 'request', which: resource, against, ...(resource !== 'pods' && { asked }) }];
    });
}

export function volumeFilter({ pod }: WaitingPod, { snapshot }: Occupancy): Filter {
  const volumes = claimNamesOf(pod).flatMap((name) => {
    const claim = snapshot.find({ kind: 'PersistentVolumeClaim', name, namespace: pod.namespace });
    const volume = snapshot.find({ kind: 'PersistentVolume', name: textAt(claim?.body, 'spec.volumeName') ?? '' });
    return claim && volume ? [{ claim, volume, terms: volumeTermsOf(volume) }] : [];
  });
  return (node) =>
    volumes
      .filter(({ terms }) => !fitsTerms(node, terms))
      .map(({ claim, volume, terms }) => ({
        constraint: 'volume',
        which: volume.name,
        asked: { resource: claim, path: ['spec', 'volumeName'] },
        against: { resource: volume, path: [...(terms[0]?.path ?? []), 'matchExpressions', 0] },
      }));
}
