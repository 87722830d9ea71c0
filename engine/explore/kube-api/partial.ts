// Objects that were read from `describe` text or from a table. Their readers guess at fields, which are not served.
import {
  isObject,
  type JsonObject,
  listAt,
  objectAt,
  type Resource,
  textAt,
  toPath,
  valueAt,
} from '../../model/index.ts';
import { joined, JoinedResource } from '../../snapshot/joined.ts';
import type { BundleStore } from '../../store/store.ts';
import { IMPLIED } from './cluster.ts';

/** What the readers keep that is no field of the API. */
const NOT_OF_THE_API: Record<string, string[]> = {
  Node: ['allocated', 'pods', 'lease'],
  Service: ['endpoints'],
  Namespace: ['limits'],
  Event: ['age', 'firstAge'],
};

/** `describe` does not print these. The readers take them to equal another count. */
const GUESSED_COUNTS = ['status.readyReplicas', 'status.numberReady'];

/** Whether only rows show it. A description that is joined with a row has `columns` too. */
export const isRow = (object: Resource): boolean =>
  object.partial && 'columns' in (object instanceof JoinedResource ? object.sourceOf([]) : object).body;

/** All that its copies show, with the readers' guesses. */
export const wholeOf = (store: BundleStore, object: Resource): Resource =>
  object.id === IMPLIED ? object : joined(store, object);

function remove(body: JsonObject, field: string): void {
  const path = toPath(field);
  const holder = valueAt(body, path.slice(0, -1));
  if (isObject(holder)) delete holder[String(path.at(-1))];
}

function guessesIn(object: Resource): string[] {
  const { kind, body } = object;
  const isFromRow = (field: string): boolean =>
    isRow(object instanceof JoinedResource ? object.sourceOf(toPath(field)) : object);
  const cell = (heading: string): string | undefined => textAt(body, ['columns', heading]);
  const phase = textAt(body, 'status.phase');
  const statuses = ['status.containerStatuses', 'status.initContainerStatuses'];
  const guesses: [isGuess: boolean, ...fields: string[]][] = [
    [phase === 'Terminating' && kind !== 'Namespace', 'status.phase'],
    [kind === 'Pod' && isFromRow('status.phase') && phase !== cell('STATUS'), 'status.phase'],
    // A row sums up all containers in one status.
    ...statuses.map((it): [boolean, string] => [listAt(body, it).some((status) => !textAt(status, 'name')), it]),
    // NotReady is also printed for a condition that is Unknown.
    [kind === 'Node' && isFromRow('status.conditions') && !cell('STATUS')?.startsWith('Ready'), 'status.conditions'],
    [kind === 'Node' && isFromRow('metadata.labels') && !cell('LABELS'), 'metadata.labels'],
    // A long list is cut short.
    [/ more\.*$/.test(cell('ENDPOINTS') ?? '') && isRow(object), 'subsets', 'endpoints'],
    [kind === 'Event' && body.count === 1, 'count'],
    ...GUESSED_COUNTS.map((it): [boolean, string] => [
      !body.apiVersion && !(isFromRow(it) && cell('READY') !== undefined),
      it,
    ]),
  ];
  return guesses.flatMap(([isGuess, ...fields]) => (isGuess ? fields : []));
}

/** Only what the text itself shows. `object` is from `wholeOf`. */
export function shownFields(object: Resource): JsonObject {
  if (!object.partial) return object.body;
  const body = structuredClone(object.body);
  const extra = ['columns', 'terminatingFor', ...(NOT_OF_THE_API[object.kind] ?? [])];
  for (const field of [...extra, ...guessesIn(object)]) remove(body, field);
  if (Object.keys(objectAt(body, 'status')).length === 0) delete body.status;
  return body;
}
