// `describe`, `events` and `logs` do their own reckoning on objects, and take them for whole and for today's.
import { type JsonObject, listAt, objectAt, type Resource, textAt, timeAt, valueAt } from '../../model/index.ts';
import { IMPLIED, type ServedCluster } from './cluster.ts';
import { ageOf } from './columns/cells.ts';
import { placeOf } from './coverage.ts';
import { printedAges, timeBefore } from './events.ts';
import type { ServedKind } from './kinds.ts';
import { containersWithLogs } from './logs/find.ts';
import { isRow, wholeOf } from './partial.ts';
import { ApiError, type ApiRequest } from './request.ts';

const SELECTS_PODS = /^(?:Deployment|ReplicaSet|ReplicationController|StatefulSet|DaemonSet|Job)$/;
const EVENT_TIMES = ['firstTimestamp', 'lastTimestamp', 'eventTime'];
/** Stands for the container of a pod whose containers the bundle does not name. */
export const UNNAMED_CONTAINER = 'unknown';

/** Refuses an object from which the command would work out something false. */
export function checkFitFor({ command }: ApiRequest, cluster: ServedCluster, kind: ServedKind, object: Resource): void {
  if (!object.partial || (command !== 'describe' && command !== 'logs')) return;
  const subject = `${kind.singular} ${object.name}`;
  if (command === 'describe' && (object.id === IMPLIED || isRow(object))) {
    const what = object.id === IMPLIED ? `the name of ${subject}` : `a table row of ${subject} (${placeOf(object)})`;
    throw new ApiError(
      400,
      `only ${what} was read from the bundle, which is too little to describe: use get and get events`,
    );
  }
  // With no selector, kubectl takes all pods of the namespace.
  if (SELECTS_PODS.test(kind.kind) && !valueAt(wholeOf(cluster.store, object).body, 'spec.selector'))
    throw new ApiError(400, `the bundle does not show which pods ${subject} selects (${placeOf(object)}): name a pod`);
}

export function agesWarning({ command }: ApiRequest, { collectedAt }: ServedCluster): string | undefined {
  if (command !== 'events' || collectedAt === null) return undefined;
  const when = `${ageOf(Date.now() - collectedAt)} ago`;
  return `"kubectl events" counts ages from today, and the bundle was collected ${when}; "kubectl get events" counts from then`;
}

/** An event's printed ages, as the times that they stand for. */
export function eventTimes(printed: JsonObject, moment: number | null): JsonObject {
  const { last, first = last } = printedAges(printed);
  return { firstTimestamp: timeBefore(moment, first), lastTimestamp: timeBefore(moment, last), count: printed.count };
}

/** `describe` prints these times only as ages. They are moved, so that the ages are those at collection. */
function withAgesAtCollection(body: JsonObject, object: Resource, request: ApiRequest, moment: number | null): void {
  const now = Date.now();
  const move = (holder: JsonObject, key: string): void => {
    const time = timeAt(holder, key);
    if (time === null || moment === null) return;
    // An event's finer times must have six digits.
    holder[key] = new Date(time + now - moment).toISOString().replace('Z', '000Z');
  };
  const metadata = objectAt(body, 'metadata');
  const selector = request.query.get('fieldSelector') ?? '';
  if (object.kind === 'Event' && selector.includes('involvedObject.')) {
    for (const key of EVENT_TIMES) move(body, key);
    move(objectAt(body, 'series'), 'lastObservedTime');
    if ('age' in object.body) Object.assign(body, eventTimes(object.body, now));
  }
  if (object.kind === 'Pod' && selector.includes('spec.nodeName')) move(metadata, 'creationTimestamp');
  if (/^(?:Pod|PersistentVolume(?:Claim)?)$/.test(object.kind)) {
    move(metadata, 'deletionTimestamp');
    metadata.deletionTimestamp ??= timeBefore(now, textAt(object.body, 'terminatingFor'));
    if (metadata.deletionTimestamp) metadata.deletionGracePeriodSeconds ??= 0;
  }
}

/** Changes `body`, which is the request's own copy of `object`. None of these changes is printed as a field. */
export function fitFor(
  request: ApiRequest,
  cluster: ServedCluster,
  kind: ServedKind,
  object: Resource,
  body: JsonObject,
): void {
  const { command } = request;
  if (command === 'events' && 'age' in object.body) Object.assign(body, eventTimes(object.body, cluster.collectedAt));
  if (command !== 'describe' && command !== 'logs') return;
  // They ask for the object again, by the namespace that it gives.
  if (kind.namespaced) objectAt(body, 'metadata').namespace ??= 'default';
  if (!kind.isBuiltIn) return;
  if (command === 'describe') withAgesAtCollection(body, object, request, cluster.collectedAt);
  else if (kind.kind === 'Pod' && listAt(body, 'spec.containers').length === 0) {
    const names = containersWithLogs(cluster, object);
    body.spec = { containers: (names.length > 0 ? names : [UNNAMED_CONTAINER]).map((name) => ({ name })) };
  }
}
