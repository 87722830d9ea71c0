// Get, list and watch.
import { type JsonObject, numberAt, type Resource, textAt } from '../../model/index.ts';
import { implied } from './cluster.ts';
import { notFound, partialWarning } from './coverage.ts';
import { agesWarning, checkFitFor } from './for-kubectl.ts';
import { apiVersionOf } from './kinds.ts';
import { logsOfPod } from './logs/find.ts';
import { wholeOf } from './partial.ts';
import { type Answer, ApiError, countIn, flagIn } from './request.ts';
import { outOfDate, select } from './select.ts';
import { type Scope, shownMetadata, shownObject } from './shown.ts';
import { tableOf } from './table.ts';

const JSON_TYPE = 'application/json';
const META = 'meta.k8s.io/v1';
/** Far above those of objects, so that a client's version tells whether it is of one of our lists. */
export const FIRST_LIST_VERSION = 10 ** 15;

/** The form in which a client wants objects. */
interface Form {
  /** A list without its items, and the key that they go under. */
  list: JsonObject;
  key: 'items' | 'rows';
  item: (object: Resource) => JsonObject;
}

function formOf(scope: Scope, objects: readonly Resource[]): Form {
  const { request, cluster, kind } = scope;
  const whole = (object: Resource): Resource => wholeOf(cluster.store, object);
  const warn = (text: string | undefined): unknown => text && request.warnings.add(text);
  if (request.as === 'Table') {
    const { columnDefinitions, rowOf } = tableOf(scope);
    return {
      list: { kind: 'Table', apiVersion: META, columnDefinitions },
      key: 'rows',
      item: (it) => rowOf(whole(it)),
    };
  }
  // Of what `describe` looks up on the side, and of what `logs` and `events` read, no field is shown as unset.
  const isSideLookUp = request.command === 'describe' && request.query.has('limit');
  if (!isSideLookUp && !/^(?:logs|events)$/.test(request.command ?? '')) warn(partialWarning(kind, objects));
  if (kind.kind === 'Event' && objects.length > 0) warn(agesWarning(request, cluster));
  if (kind.kind === 'Secret' && objects.length > 0)
    warn('the values of secrets are masked, so their sizes are not real');
  if (request.as?.startsWith('PartialObjectMetadata')) {
    const list = { kind: 'PartialObjectMetadataList', apiVersion: META };
    return { list, key: 'items', item: (it) => shownMetadata(scope, whole(it), false) };
  }
  const list = { kind: `${kind.kind}List`, apiVersion: scope.apiVersion ?? apiVersionOf(kind) };
  return { list, key: 'items', item: (it) => shownObject(scope, whole(it)) };
}

function alone({ list, key, item }: Form, object: Resource, resourceVersion: string): JsonObject {
  return key === 'rows' ? { ...list, metadata: { resourceVersion }, rows: [item(object)] } : item(object);
}

export function findObject({ cluster, kind, namespace }: Scope, name: string): Resource | undefined {
  const named = cluster.objectsOf(kind).filter((it) => it.name === name);
  return named.find((it) => it.namespace === namespace) ?? named.find((it) => !it.namespace || !kind.namespaced);
}

export function getObject(scope: Scope, name: string): Answer {
  const { request, cluster, kind, namespace } = scope;
  // A node's files may hold the log of a pod that no list shows.
  const writer = implied('Pod', name, namespace);
  const hasLogs = (): boolean => kind.isBuiltIn && kind.kind === 'Pod' && logsOfPod(cluster, writer).length > 0;
  const object = findObject(scope, name) ?? (request.command === 'logs' && hasLogs() ? writer : undefined);
  if (!object) throw notFound(cluster, kind, namespace, name);
  checkFitFor(request, cluster, kind, object);
  if (kind.namespaced && object.namespace === undefined)
    request.warnings.add(`the bundle does not show the namespace of ${kind.singular} ${name}`);
  const json = alone(formOf(scope, [object]), object, cluster.resourceVersion);
  // A typed client takes an object of another version for an empty one.
  const saved = textAt(json, 'apiVersion');
  if (request.command === 'describe' && kind.isBuiltIn && saved !== (scope.apiVersion ?? apiVersionOf(kind)))
    throw new ApiError(404, `the bundle has ${kind.singular} ${name} only as ${saved}: use get -o yaml`);
  return { json };
}

export async function listObjects(scope: Scope): Promise<Answer> {
  const { objects, next } = await select(scope);
  const { list, key, item } = formOf(scope, objects);
  // An API server prints these in the order in which they apply.
  const precedence = ({ body }: Resource): number => numberAt(body, 'spec.matchingPrecedence') ?? 0;
  if (key === 'rows' && scope.kind.kind === 'FlowSchema') objects.sort((a, b) => precedence(a) - precedence(b));
  const metadata = { resourceVersion: scope.cluster.resourceVersion, continue: next };
  function* parts(): Generator<string> {
    yield `${JSON.stringify({ ...list, metadata }).slice(0, -1)},"${key}":[`;
    for (const [at, object] of objects.entries()) yield (at > 0 ? ',' : '') + JSON.stringify(item(object));
    yield ']}\n';
  }
  return { type: JSON_TYPE, parts: parts() };
}

/** Nothing ever changes, so after the objects that were asked for it stays open and says nothing. */
export async function watchObjects(scope: Scope, name: string | undefined): Promise<Answer> {
  const { request, cluster, kind } = scope;
  const { resourceVersion } = cluster;
  // It would wait for a pod to appear.
  if (request.command === 'logs')
    throw new ApiError(404, 'the bundle has no pod that is known to belong to it: name a pod');
  const since = request.query.get('resourceVersion') ?? '';
  const wantsAll = flagIn(request, 'sendInitialEvents');
  if (!wantsAll && Number(since) >= FIRST_LIST_VERSION && since !== resourceVersion) throw outOfDate();
  request.query.delete('limit');
  const { objects } = await select(scope, name);
  const initial = wantsAll || (Number(since) === 0 && !request.query.has('sendInitialEvents')) ? objects : [];
  const form = formOf(scope, initial);
  const event = (type: string, object: JsonObject): string => `${JSON.stringify({ type, object })}\n`;
  function* parts(): Generator<string> {
    for (const object of initial) yield event('ADDED', alone(form, object, resourceVersion));
    if (!wantsAll) return;
    const type = { ...form.list, kind: textAt(form.list, 'kind')?.replace(/List$/, '') ?? kind.kind };
    const metadata = { resourceVersion, annotations: { 'k8s.io/initial-events-end': 'true' } };
    yield event('BOOKMARK', { ...type, metadata });
  }
  return { type: JSON_TYPE, parts: parts(), openFor: 1000 * (countIn(request, 'timeoutSeconds') || Infinity) };
}
