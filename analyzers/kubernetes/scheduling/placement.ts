import {
  conditionOf,
  containersOf,
  objectAt,
  ownersOf,
  perSnapshot,
  textAt,
  valueAt,
  type Confidence,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy, ownerOf } from '../shared/workloads.ts';
import { BLAME, choose, type Choice } from './choice.ts';
import {
  labelFilter,
  largestRequest,
  nodeTermsOf,
  portFilter,
  requestFilter,
  showsTaints,
  taintFilter,
  volumeFilter,
} from './node-filters.ts';
import { CONSTRAINTS, reasonOf, reasonsFor, type NodeFit, type Obstacle } from './obstacle.ts';
import { Occupancy } from './occupancy.ts';
import { affinityFilters, repelledFilters, spreadFilters } from './pod-filters.ts';
import { schedulerMessages, type SchedulerMessage } from './scheduler-message.ts';
import { claimNamesOf, isWaiting, labelsOf, waitingPod, type WaitingPod } from './waiting-pod.ts';

/** Pods that are alike, and the constraint that keeps them from a node. */
export interface Unplaced extends Choice {
  waiting: WaitingPod;
  pods: Resource[];
  /** Every node. */
  fits: NodeFit[];
  message: SchedulerMessage | undefined;
  confidence: Confidence;
}

export const occupancyOf = perSnapshot((snapshot) => new Occupancy(snapshot));

const inFilterOrder = (obstacles: Obstacle[]): Obstacle[] =>
  obstacles.sort((a, b) => CONSTRAINTS.indexOf(a.constraint) - CONSTRAINTS.indexOf(b.constraint));

/** Runs the scheduler's filters, all of them on every node. */
export function fitsOf(waiting: WaitingPod, occupancy: Occupancy): NodeFit[] {
  const filters = [
    ...[taintFilter, labelFilter, portFilter, requestFilter, volumeFilter].map((make) => make(waiting, occupancy)),
    ...[spreadFilters, affinityFilters, repelledFilters].flatMap((make) => make(waiting, occupancy)),
  ];
  return occupancy.nodes.map((node) => ({ node, obstacles: inFilterOrder(filters.flatMap((filter) => filter(node))) }));
}

/** The reasons in the message that the bundle can neither show nor rule out for a node, the first to blame first. */
function hiddenOn(node: Resource, waiting: WaitingPod, occupancy: Occupancy, said: Set<string>): Obstacle[] {
  const { pod, affinity } = waiting;
  const hasEveryPod = occupancy.snapshot.listing('Pod') !== undefined && !pod.partial;
  return BLAME.flatMap((constraint): Obstacle[] => {
    if (constraint === 'request') {
      if (occupancy.usageOf(node).isExact && !pod.partial) return [];
      return [...waiting.requests.keys(), 'pods'].map((it) => ({
        constraint,
        which: it,
        asked: largestRequest(pod, it),
      }));
    }
    if (constraint === 'down' || constraint === 'cordon' || constraint === 'taint' || constraint === 'volume')
      return [];
    const isHidden = constraint === 'node affinity' ? !affinity && showsTaints(node) : !hasEveryPod;
    return isHidden ? [{ constraint, which: '' }] : [];
  })
    .filter((obstacle) => said.has(reasonOf(obstacle)))
    .map((obstacle) => ({ ...obstacle, isInferred: true }));
}

/** A node for which the scheduler gives none of the reasons that were worked out has one that the bundle hides. */
function byElimination(fits: NodeFit[], waiting: WaitingPod, occupancy: Occupancy, said: Set<string>): NodeFit[] {
  const shown = new Set(fits.flatMap(reasonsFor));
  return fits.map((fit) => {
    if (reasonsFor(fit).some((reason) => said.has(reason))) return fit;
    const hidden = hiddenOn(fit.node, waiting, occupancy, said);
    const inferred = hidden.find((it) => !shown.has(reasonOf(it))) ?? hidden[0];
    if (!inferred) return fit;
    const obstacles = inFilterOrder([inferred, ...fit.obstacles]);
    return obstacles[0] === inferred ? { node: fit.node, obstacles } : fit;
  });
}

type Explained = Omit<Unplaced, 'pods'>;

function explain(waiting: WaitingPod, occupancy: Occupancy, message?: SchedulerMessage): Explained | undefined {
  const said = message?.reasons;
  const worked = fitsOf(waiting, occupancy);
  const fits = said ? byElimination(worked, waiting, occupancy, said) : worked;
  const choice = choose(fits);
  if (!choice) return undefined;
  if (!said) return { ...choice, waiting, fits, message, confidence: waiting.pod.partial ? 'likely' : 'confirmed' };
  // The scheduler knows more than the bundle. Where it tells another story, its message stands.
  if (!choice.nearest.flatMap(reasonsFor).some((reason) => said.has(reason))) return undefined;
  const foreseen = new Set(fits.flatMap(reasonsFor));
  // It counts the nodes that a pod does not name, as a DaemonSet's pod does, before any filter runs.
  if (nodeTermsOf(waiting).some(({ value }) => value.matchFields)) foreseen.add('labels');
  const restsOnUnseenTerm = fits.some(({ obstacles: [it] }) => it?.isInferred && it.constraint === 'node affinity');
  const agrees = [...said].every((it) => foreseen.has(it)) && (message.nodes ?? fits.length) === fits.length;
  return { ...choice, waiting, fits, message, confidence: agrees && !restsOnUnseenTerm ? 'confirmed' : 'likely' };
}

function explainPod(occupancy: Occupancy, pod: Resource, message?: SchedulerMessage): Explained | undefined {
  const { snapshot, nodes } = occupancy;
  if (!snapshot.listing('Node') && message?.nodes !== nodes.length) return undefined;
  // Which node such a pod is for is only in its affinity.
  if (pod.partial && ownerOf(snapshot, pod).kind === 'DaemonSet' && nodes.length > 1) return undefined;
  const waiting = waitingPod(snapshot, pod);
  const asksForLabels =
    Object.keys(objectAt(pod.body, 'spec.nodeSelector')).length > 0 ||
    Object.keys(waiting.affinity?.part.value ?? {}).length > 0 ||
    valueAt(pod.body, 'spec.topologySpreadConstraints') !== undefined;
  const hidesLabels = (node: Resource): boolean => !showsTaints(node) && !labelsOf(node)['kubernetes.io/hostname'];
  if (asksForLabels && nodes.some(hidesLabels)) return undefined;
  const explained = explain(waiting, occupancy, message);
  // A manifest that does not account for the message is not what was applied.
  return (
    explained ??
    (waiting.affinity?.isManifest ? explain({ ...waiting, affinity: undefined }, occupancy, message) : undefined)
  );
}

/** Undefined for a pod that no scheduler has turned down, or that waits for a claim. */
function refusalOf(snapshot: Snapshot, pod: Resource): { message: SchedulerMessage | undefined } | undefined {
  const messages = schedulerMessages(snapshot, pod);
  const condition = conditionOf(pod.body, 'PodScheduled');
  if (condition?.reason === 'SchedulingGated' || (messages.length === 0 && condition?.status !== 'False'))
    return undefined;
  const isEveryClaimBound = claimNamesOf(pod).every((name) => {
    const claim = snapshot.find({ kind: 'PersistentVolumeClaim', name, namespace: pod.namespace });
    return textAt(claim?.body, 'status.phase') === 'Bound';
  });
  const message = messages.find(({ isAboutClaims }) => !(isAboutClaims && isEveryClaimBound));
  if (!message) return isEveryClaimBound ? { message } : undefined;
  return message.isAboutClaims || message.reasons.size === 0 ? undefined : { message };
}

export const unplacedIn = perSnapshot((snapshot): Unplaced[] => {
  const refused = snapshot
    .objects('Pod', { health: 'failing' })
    .filter((pod) => isWaiting(pod) && containersOf(pod).length > 0)
    .flatMap((pod) => {
      const refusal = refusalOf(snapshot, pod);
      return refusal ? [{ pod, ...refusal }] : [];
    });
  const alike = groupBy(refused, ({ pod, message }) => [
    pod.namespace,
    ownersOf(snapshot, pod)[0] ?? pod.name,
    ['nodeSelector', 'affinity', 'tolerations'].map((field) => valueAt(pod.body, ['spec', field])),
    containersOf(pod).map(({ value }) => [value.resources, value.ports]),
    claimNamesOf(pod),
    [...(message?.reasons ?? [])],
  ]);
  return alike.flatMap((group) => {
    const explained = explainPod(occupancyOf(snapshot), group[0].pod, group[0].message);
    return explained ? [{ ...explained, pods: group.map(({ pod }) => pod) }] : [];
  });
});
