import type { BrokenObject, ChainStep, ClusterState, Gap, ReadyCount } from '../../model/index.ts';
import type { Outline } from './outline.ts';
import { counted, formatCount, formatTime, listOf } from './wording.ts';

export const STATE_TITLE = 'State at collection';
export const NO_STATE = 'The bundle has no state of a cluster or Director.';
export const GAPS_NOTE = 'Where a kind was not listed in full, a missing object proves nothing.';
export const CHAIN_TITLE = 'From cause to impact';

const GAP_LABELS: Record<Gap['listed'], string> = {
  nothing: 'Not listed',
  'some namespaces': 'Listed in full only in',
  'some objects': 'Not known to be complete',
};

export const READY_LABELS: Record<ReadyCount['of'], string> = {
  nodes: 'nodes ready',
  workloads: 'workloads ready',
  pods: 'pods ready or completed',
  instances: 'instances running',
  processes: 'processes running',
};

export function nameOf({ type, name }: ClusterState): string {
  return [type === 'director' ? 'BOSH Director' : 'Cluster', name].filter(Boolean).join(' ');
}

/** Such as `kubeadm, Kubernetes v1.31.2 and v1.30.6`. Empty for a Director. */
function platformOf({ type, platform, versions }: ClusterState): string {
  if (type === 'director') return '';
  const products = [...new Set(versions.map(({ product }) => product))];
  const stated = products.map((product) => {
    const own = versions.filter((it) => it.product === product).map(({ version }) => version);
    return `${product} ${own.join(' and ')}`;
  });
  const name = platform?.name ?? 'platform unknown';
  return [...(products.includes(name) ? [] : [name]), ...stated].join(', ');
}

export function factsOf(cluster: ClusterState): string {
  const { collectedAt } = cluster;
  return [platformOf(cluster), collectedAt && `collected ${formatTime(collectedAt)}`].filter(Boolean).join(' · ');
}

export function readyOf({ of, ready, unknown, total }: ReadyCount): string {
  if (total > 0 && unknown === total) return `${of}: ${formatCount(total)}, state not shown`;
  const doubt = unknown > 0 ? ` (${formatCount(unknown)} unknown)` : '';
  return `${formatCount(ready)} of ${formatCount(total)} ${READY_LABELS[of]}${doubt}`;
}

export function brokenCountOf({ broken: { count }, ready }: ClusterState, shown: number): string {
  const showsHealth = ready.some(({ unknown, total }) => unknown < total);
  if (count === 0)
    return showsHealth ? 'No object in the bundle reports a failure' : 'The bundle does not show what is running';
  return counted(count, 'broken object') + (count > shown ? `, the first ${shown} of them` : '');
}

export function objectOf({ object, host }: BrokenObject): string {
  return host ? `${object} on ${host}` : object;
}

/** The number under which this report tells the finding that accounts for an object. */
export function findingNumberOf({ sections }: Outline, { finding: id }: BrokenObject): number | undefined {
  const stories = sections.flatMap(({ group, stories }) => (group === 'dismissed' ? [] : stories));
  return stories.find(({ finding, symptoms }) => [finding, ...symptoms].some((it) => it.id === id))?.number;
}

export function brokenLineOf(outline: Outline, broken: BrokenObject): string {
  const number = findingNumberOf(outline, broken);
  return `${objectOf(broken)}: ${broken.state}${number ? ` (see finding ${number})` : ''}`;
}

/** One line for each way of being missing. Namespaces are named where they are the same for all those kinds. */
export function gapsOf({ notListed }: ClusterState): string[] {
  return Object.entries(GAP_LABELS).flatMap(([listed, label]) => {
    const gaps = notListed.filter((gap) => gap.listed === listed);
    const where = gaps.length > 1 ? 'some namespaces' : listOf(gaps[0]?.namespaces ?? [], 4);
    const kinds = gaps.flatMap((gap) => gap.kinds);
    return kinds.length > 0 ? `${label}${where && ` ${where}`}: ${kinds.join(', ')}.` : [];
  });
}

export function headingOf(cluster: ClusterState): string {
  return [nameOf(cluster), factsOf(cluster)].filter(Boolean).join(' · ');
}

/** Such as `Pod shop/web-0 (mounts it): Pending`. */
export function chainStepOf({ object, relation, state }: ChainStep): string {
  return `${object}${relation ? ` (${relation} it)` : ''}: ${state}`;
}
