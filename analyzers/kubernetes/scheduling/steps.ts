import { hasEnded, keyOf, numberAt, textAt, type StepSource, type StepTemplate } from '../../../engine/model/index.ts';
import { byHand, EDITS_WORKLOAD, patchPodTemplate, WORKLOAD } from '../shared/steps.ts';
import { onNearest, type Case } from './findings.ts';
import { ownerOf } from '../shared/workloads.ts';
import {} from '../traffic/apps.ts';

const NODES_IN_A_COMMAND = 20;

/** A step whose command ends or goes on after the names of the nearest nodes, which stand for `NODES`. */
export function onNodes({ nearest }: Case, step: StepTemplate & { command: string }): StepTemplate {
  const values = Object.fromEntries(
    nearest.slice(0, NODES_IN_A_COMMAND).map(({ node }, at) => [`node${at}`, node.name]),
  );
  const slots = Object.keys(values).map((name) => `{{${name}}}`);
  const rest =
    nearest.length > slots.length ? ` The command names the first ${slots.length} of ${nearest.length}.` : '';
  return { ...step, text: step.text + rest, command: step.command.replace('NODES', slots.join(' ')), values };
}

export function changeWorkload({ owner }: Case, route: string, text: string, podSpec?: object): StepSource {
  return { ...patchPodTemplate(owner.kind, text, podSpec), route };
}

export function onPlatform(
  route: string,
  text: string,
  why = 'each platform adds and changes nodes in its own way.',
): StepTemplate {
  return { ...byHand(text, why, 'platform'), route };
}

/** Where a Deployment's own pods hold every place: it has too many replicas, or its rollout needs one more. */
export function makeOwnRoom(found: Case): StepTemplate[] {
  const { snapshot, owner } = found;
  const holders = onNearest(found).map(({ against }) => against && keyOf(ownerOf(snapshot, against.resource)));
  const wanted = numberAt(snapshot.find(owner)?.body, 'spec.replicas');
  const placed = snapshot.podsOf(owner).filter((it) => textAt(it.body, 'spec.nodeName') && !hasEnded(it)).length;
  if (owner.kind !== 'Deployment' || !wanted || placed === 0 || holders.some((it) => it !== keyOf(owner))) return [];
  const change = { runOn: 'cluster', edits: EDITS_WORKLOAD };
  return [
    placed < wanted
      ? {
          ...change,
          route: 'Run fewer replicas',
          text: 'Scale it to {{placed}}, the number of pods that have a node. Those keep running.',
          command: `kubectl scale ${WORKLOAD} --replicas={{placed}}`,
          values: { placed: String(placed) },
          risk: 'changes',
        }
      : {
          ...change,
          route: 'Let the rollout continue',
          text: 'Set maxSurge to 0 and maxUnavailable to 1. Each old pod then stops before its replacement is ready.',
          command: `kubectl patch ${WORKLOAD} -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'`,
          risk: 'disruptive',
        },
  ];
}

export const AWAIT_NODE: StepSource = { use: 'await-scheduled' };

export const LIST_TAINTS: StepSource = { use: 'list-taints' };
export const SEE_ALLOCATED: StepSource = { use: 'show-allocated' };
