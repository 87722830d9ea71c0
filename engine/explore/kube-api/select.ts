import { setImmediate as pause } from 'node:timers/promises';
import type { Resource } from '../../model/index.ts';
import { gapIn, isCollected, notCollected, someOf } from './coverage.ts';
import { resourceOf } from './kinds.ts';
import { podsWithLogs } from './logs/find.ts';
import { wholeOf } from './partial.ts';
import { ApiError, countIn } from './request.ts';
import { type FieldTerm, fieldTest, labelTest, parseFieldSelector, parseLabelSelector } from './selectors.ts';
import type { Scope } from './shown.ts';

export interface Page {
  objects: Resource[];
  /** The token for the next page, if there is one. */
  next: string | undefined;
}

/** The window's other work goes on between this many objects. */
const TURN = 500;

export const outOfDate = (): ApiError => new ApiError(410, 'the bundle was analysed again: list it again');

function startOf({ request, cluster }: Scope): number {
  const token = request.query.get('continue');
  if (!token) return 0;
  const [, version, start] = /^(\d+)-(\d{1,9})$/.exec(token) ?? [];
  if (!version) throw new ApiError(400, 'continue key is not valid');
  if (version !== cluster.resourceVersion) throw outOfDate();
  return Number(start);
}

/** An object whose namespace the bundle does not tell is shown where kubectl looks first. */
function inNamespace({ cluster, kind, namespace }: Scope): readonly Resource[] {
  const objects = cluster.objectsOf(kind);
  return namespace === undefined ? objects : objects.filter((it) => (it.namespace ?? 'default') === namespace);
}

/** The store knows which events name an object, so the others need not be read. */
function narrowed({ cluster }: Scope, objects: readonly Resource[], terms: FieldTerm[]): readonly Resource[] {
  const name = terms.find(({ field, isEqual }) => isEqual && /^(?:involvedObject|regarding)\.name$/.test(field))?.value;
  if (name === undefined) return objects;
  const ids = new Set(cluster.store.resourceTable.eventsNaming(name).map(({ id }) => id));
  return objects.filter(({ id }) => ids.has(id));
}

/** The objects that a list or a watch asks for. What the answer may lack is added to the request's warnings. */
export async function select(scope: Scope, name?: string): Promise<Page> {
  const { request, cluster, kind, namespace } = scope;
  const { query, warnings } = request;
  const terms = parseFieldSelector(query.get('fieldSelector') ?? '');
  if (name !== undefined) terms.push({ field: 'metadata.name', value: name, isEqual: true });
  const labels = parseLabelSelector(query.get('labelSelector') ?? '');
  const tests = [...terms.map((it) => fieldTest(kind, it)), ...(labels.length > 0 ? [labelTest(labels)] : [])];
  if (!request.isKubectl && !isCollected(cluster, kind)) throw new ApiError(403, notCollected(kind));

  const all = inNamespace(scope);
  const candidates = narrowed(scope, all, terms);
  const limit = countIn(request, 'limit') || Infinity;
  const objects: Resource[] = [];
  let [at, untold] = [startOf(scope), 0];
  for (let object; objects.length < limit && (object = candidates[at]); at++) {
    if (at % TURN === TURN - 1) await pause();
    const whole = wholeOf(cluster.store, object);
    const results = tests.map((test) => test(whole));
    if (results.includes(false)) continue;
    if (results.includes(undefined)) untold++;
    else objects.push(object);
  }

  const resource = resourceOf(kind);
  const gap = gapIn(cluster, kind, namespace, all.length);
  if (gap) warnings.add(gap);
  const writers = kind === cluster.builtIn('Pod') && kind.objects.length === 0 ? podsWithLogs(cluster) : [];
  if (writers.length > 0) warnings.add(`"kubectl logs" can still read the logs of ${someOf(writers)}`);
  if (untold > 0)
    warnings.add(
      `${untold} of the ${resource} are left out, because the bundle does not show the fields that the selector needs`,
    );
  if (kind.namespaced && kind.kind !== 'Event' && kind.objects.some((it) => it.namespace === undefined))
    warnings.add(
      `the bundle does not show the namespace of some ${resource}; they are shown under default and with -A`,
    );
  return { objects, next: at < candidates.length ? `${cluster.resourceVersion}-${at}` : undefined };
}
