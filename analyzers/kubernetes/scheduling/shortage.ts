import { containersOf, textAt, type Resource } from '../../../engine/model/index.ts';
import { amountText, exceeds } from './amounts.ts';
import type { Account, Case, Teller } from './findings.ts';
import { allocatableOf, isDevice } from './node-filters.ts';
import type { Field } from './obstacle.ts';
import { occupancyOf, type Unplaced } from './placement.ts';
import { AWAIT_NODE, changeWorkload, onPlatform, SEE_ALLOCATED } from './steps.ts';

const STEPS_OF: Record<string, { unit: number; suffix: string; least: number }> = {
  cpu: { unit: 0.001, suffix: 'm', least: 10 },
  memory: { unit: 2 ** 20, suffix: 'Mi', least: 32 },
};

const requestOf = ({ waiting, obstacle }: Unplaced): number => waiting.requests.get(obstacle.which) ?? 0;

/** It would not fit on an empty node either, so the fault is its own. */
function isOversized(unplaced: Unplaced): boolean {
  const { nearest, obstacle } = unplaced;
  return nearest.every(({ node }) => exceeds(requestOf(unplaced), allocatableOf(node, obstacle.which) ?? Infinity));
}

/** Half of what is free, which leaves room for the second pod of a rolling update. */
function smallerRequest(
  { waiting: { pod }, obstacle: { which } }: Case,
  free: number,
): { amount: string; patch: object } | undefined {
  const [asker, another] = containersOf(pod).filter(({ value }) => textAt(value, ['resources', 'requests', which]));
  const { unit, suffix, least } = STEPS_OF[which] ?? {};
  const count = unit ? Math.floor(free / 2 / unit) : 0;
  if (!asker || another || !least || count < least) return undefined;
  const amount = `${count}${suffix}`;
  return {
    amount,
    patch: { [String(asker.path.at(-2))]: [{ name: asker.value.name, resources: { requests: { [which]: amount } } }] },
  };
}

function tell(found: Case): Account {
  const { snapshot, obstacle, nearest } = found;
  const resource = obstacle.which;
  const oversized = isOversized(found);
  const sizeOf = (node: Resource): number => allocatableOf(node, resource) ?? 0;
  const usedOn = (node: Resource): number => occupancyOf(snapshot).usageOf(node).requested.get(resource) ?? 0;
  const roomOn = (node: Resource): number => Math.max(0, sizeOf(node) - (oversized ? 0 : usedOn(node)));
  const best = nearest.map(({ node }) => node).reduce((a, b) => (roomOn(b) > roomOn(a) ? b : a));
  const isCounted = !obstacle.isInferred && (oversized || exceeds(requestOf(found), roomOn(best)));
  const text = (amount: number): string => amountText(resource, amount);
  const shown = (...path: string[]): Field[] => (isCounted ? [{ resource: best, path: [...path, resource] }] : []);

  let title = 'No node has enough free {{which}} for {{who}}: a pod requests {{request}}';
  let cause =
    'The scheduler finds less than {{request}} of {{which}} free on the nodes that the pod may use. The bundle does not show all that is requested there.';
  if (isCounted && sizeOf(best) === 0) {
    title = 'No node that {{who}} may use offers {{which}}';
    cause =
      'A pod requests {{request}} of it. A device appears only while its driver and device plugin run on the node, and huge pages only when the node reserves them.';
  } else if (isCounted && oversized) {
    title = 'A pod of {{who}} requests {{request}} {{which}}, more than any node that it may use can give ({{size}})';
    cause =
      'The largest of them, {{best}}, has {{size}} of {{which}} allocatable, so the pod would not fit even there with no other pod.';
  } else if (isCounted) {
    title += ', and at most {{room}} is free';
    cause =
      'Of the nodes that the pod may use, {{best}} has the most room: other pods request {{used}} of its {{size}} of {{which}}. Only requests count, not real use, so an idle node can be full.';
  }
  const smaller = isCounted ? smallerRequest(found, sizeOf(best) - usedOn(best)) : undefined;
  const capacity = isDevice(resource)
    ? 'Repair the driver or device plugin, free a device, or add a node that has {{which}}.'
    : `Add a node with at least {{request}} of {{which}} free${oversized ? '' : ', or lower the requests of pods that request far more than they use'}.`;
  return {
    key: [resource],
    title,
    cause,
    values: {
      request: text(requestOf(found)),
      smaller: smaller?.amount,
      best: best.name,
      size: text(sizeOf(best)),
      used: text(usedOn(best)),
      room: text(roomOn(best)),
    },
    fields: [
      ...(obstacle.asked ? [obstacle.asked] : []),
      ...shown('status', 'allocatable'),
      ...(best.partial && !oversized ? shown('allocated', 'requests') : []),
    ],
    steps: [
      SEE_ALLOCATED,
      changeWorkload(
        found,
        'Request less',
        'If the pod needs less than {{request}} of {{which}}, lower its request.{{#smaller}} {{smaller}} fits on {{best}}, with room for a rolling update.{{/smaller}}',
        smaller?.patch,
      ),
      onPlatform('Add capacity', capacity),
      AWAIT_NODE,
    ],
  };
}

/** Tells of a request against the nodes' capacity, for some resources. */
export function shortageOf(isTold: (resource: string) => boolean): Teller {
  return {
    takes: ({ obstacle }) => obstacle.constraint === 'request' && isTold(obstacle.which),
    causeOf(unplaced, { namespace = '', kind, name }) {
      const { obstacle, nearest } = unplaced;
      if (nearest.every(({ node }) => allocatableOf(node, obstacle.which) === 0)) return [obstacle.which, 'none'];
      return isOversized(unplaced) ? [obstacle.which, namespace, kind, name] : [obstacle.which];
    },
    tell,
  };
}
