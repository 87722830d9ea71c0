import { conditionsOf, isPlanned, polarityOf } from './conditions.ts';
import { type JsonObject, listAt, numberAt, objectAt, textAt, valueAt } from './json.ts';
import type { Health } from './resource.ts';

const GOOD_PHASE = /^(?:active|available|bound|completed?|provisioned|ready|reconcile succeeded|running|succeeded)$/i;
const BAD_PHASE =
  /^(?:deleting|failing|lost|pending|provisioning|stopped|terminating|unresponsive)|fail|error|stalled/i;

function podHealth(body: JsonObject): Health {
  const phase = textAt(body, 'status.phase');
  const isLeaving = Boolean(valueAt(body, 'metadata.deletionTimestamp'));
  if (phase === 'Succeeded') return isLeaving ? 'unknown' : 'healthy';
  const unready = listAt(body, 'status.containerStatuses').some((status) => valueAt(status, 'ready') === false);
  if (unready || (phase !== undefined && phase !== 'Running')) return 'failing';
  if (isLeaving) return 'unknown';
  return conditionHealth(body) ?? (phase === undefined ? 'unknown' : 'healthy');
}

function replicaHealth(body: JsonObject, wantedField: string, readyField: string): Health {
  const wanted = numberAt(body, wantedField);
  // A dry run prints an empty status. That of a stored object means that no controller has seen it.
  const isStored = ['uid', 'resourceVersion', 'creationTimestamp'].some((it) => valueAt(body.metadata, it));
  const hasStatus = isStored ? body.status !== undefined : Object.keys(objectAt(body, 'status')).length > 0;
  if (wanted === undefined || !hasStatus) return conditionHealth(body) ?? 'unknown';
  return (numberAt(body, readyField) ?? 0) < wanted ? 'failing' : (conditionHealth(body) ?? 'healthy');
}

function conditionHealth(body: JsonObject): Health | undefined {
  const conditions = conditionsOf(body);
  const graded = conditions.filter((it) => !isPlanned(it));
  if (graded.some((it) => polarityOf(it) === 'bad')) return 'failing';
  // That a part is well says little of the whole.
  const isGood = graded.some((it) => it.form !== 'part' && polarityOf(it) === 'good');
  return isGood && graded.length === conditions.length ? 'healthy' : undefined;
}

function phaseHealth(body: JsonObject): Health | undefined {
  if (valueAt(body, 'status.attachError') ?? valueAt(body, 'status.detachError')) return 'failing';
  if (textAt(body, 'status.failureMessage')) return 'failing';
  const phase = textAt(body, 'status.phase') ?? textAt(body, 'status.friendlyDescription') ?? '';
  if (BAD_PHASE.test(phase)) return 'failing';
  return GOOD_PHASE.test(phase) ? 'healthy' : undefined;
}

/** Whether a resource's own status says that it is well. */
export function healthOf(kind: string, body: JsonObject): Health {
  switch (kind) {
    case 'Pod':
      return podHealth(body);
    case 'Deployment':
    case 'ReplicaSet':
    case 'ReplicationController':
    case 'StatefulSet':
      return replicaHealth(body, 'spec.replicas', 'status.readyReplicas');
    case 'DaemonSet':
      return replicaHealth(body, 'status.desiredNumberScheduled', 'status.numberReady');
    case 'Job':
      return conditionHealth(body) ?? ((numberAt(body, 'status.succeeded') ?? 0) > 0 ? 'healthy' : 'unknown');
    default: {
      if (body.status === undefined) return 'unknown';
      const verdicts = [conditionHealth(body), phaseHealth(body)];
      return verdicts.includes('failing') ? 'failing' : verdicts.includes('healthy') ? 'healthy' : 'unknown';
    }
  }
}
