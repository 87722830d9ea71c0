import { conditionOf, conditionsOf, polarityOf } from './conditions.ts';
import { type FieldPath, numberAt, textAt, toPath, valueAt } from './json.ts';
import { partsAt, wholeOf } from './pods.ts';
import type { Resource } from './resource.ts';

/** How an object is doing in a few words, and the field that shows it. */
export interface ShownState {
  text: string;
  field: FieldPath;
}

function podState(pod: Resource): ShownState | undefined {
  const reason = textAt(pod.body, 'status.reason');
  if (reason) return { text: reason, field: toPath('status.reason') };
  const statuses = ['status.initContainerStatuses', 'status.containerStatuses'].flatMap((it) =>
    partsAt(wholeOf(pod), it),
  );
  for (const { value, path } of statuses) {
    for (const field of ['state.waiting.reason', 'state.terminated.reason']) {
      const text = textAt(value, field);
      if (text && text !== 'Completed') return { text, field: [...path, ...toPath(field)] };
    }
  }
  if (textAt(pod.body, 'status.phase') !== 'Running') return phaseState(pod);
  const unready = statuses.find(({ value }) => value.ready === false);
  if (unready) return { text: 'Running, not ready', field: [...unready.path, 'ready'] };
  const restarted = statuses.find(({ value }) => (numberAt(value, 'restartCount') ?? 0) > 1);
  const text = `Running, restarted ${textAt(restarted?.value, 'restartCount')} times`;
  return restarted && pod.health !== 'failing' ? { text, field: [...restarted.path, 'restartCount'] } : undefined;
}

function replicaState({ body, kind }: Resource): ShownState | undefined {
  const [wantedField, readyField] =
    kind === 'DaemonSet'
      ? ['status.desiredNumberScheduled', 'status.numberReady']
      : ['spec.replicas', 'status.readyReplicas'];
  const wanted = numberAt(body, wantedField);
  const ready = numberAt(body, readyField);
  if (wanted === undefined || valueAt(body, 'status') === undefined || (ready ?? 0) >= wanted) return undefined;
  return { text: `${ready ?? 0} of ${wanted} ready`, field: toPath(ready === undefined ? wantedField : readyField) };
}

function conditionState({ body }: Resource): ShownState | undefined {
  const bad = conditionsOf(body).filter((it) => polarityOf(it) === 'bad');
  const condition = bad.find(({ type }) => type === 'Ready') ?? bad[0];
  if (!condition) return undefined;
  const { type, status, reason, path } = condition;
  const text = type === 'Ready' ? 'NotReady' : status === 'True' ? type : `${type} is ${status}`;
  return { text: reason ? `${text} (${reason})` : text, field: [...path, 'status'] };
}

function phaseState({ body }: Resource): ShownState | undefined {
  const field = ['status.phase', 'status.friendlyDescription'].find((it) => textAt(body, it));
  return field ? { text: (textAt(body, field) ?? '').slice(0, 60), field: toPath(field) } : undefined;
}

export function shownStateOf(object: Resource): ShownState {
  const own = object.kind === 'Pod' ? podState(object) : replicaState(object);
  const text = { failing: 'Failing', healthy: 'Healthy', unknown: 'Exists' }[object.health];
  const ready = conditionOf(object.body, 'Ready');
  const isReady =
    ready && object.health === 'healthy' ? { text: 'Ready', field: [...ready.path, 'status'] } : undefined;
  const field = toPath(
    valueAt(object.body, 'status.readyReplicas') === undefined ? 'metadata.name' : 'status.readyReplicas',
  );
  return own ?? conditionState(object) ?? isReady ?? phaseState(object) ?? { text, field };
}

export const stateOf = (object: Resource): string => shownStateOf(object).text;
