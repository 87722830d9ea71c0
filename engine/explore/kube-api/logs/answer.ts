import { containersOf, listAt, numberAt, type Resource, terminalSafe, textAt, valueAt } from '../../../model/index.ts';
import { resolveTime } from '../../../read/logs/clock.ts';
import { stampOf } from '../../../read/logs/records.ts';
import { maskLines } from '../../../redact/lines.ts';
import { implied } from '../cluster.ts';
import { notFound, someOf } from '../coverage.ts';
import { UNNAMED_CONTAINER } from '../for-kubectl.ts';
import { findObject } from '../objects.ts';
import { type Answer, ApiError, type ApiRequest, countIn, flagIn } from '../request.ts';
import type { Scope } from '../shown.ts';
import { logsOfPod, newestOf, type PodLog, runOf } from './find.ts';
import { WrittenLines } from './lines.ts';

/** Masking looks at the lines around each batch too. */
const BATCH = 500;
/** Go's zero time. Clients take the first word of a line for its time, so there must be one. */
const NO_TIME = '0001-01-01T00:00:00.000000000Z';

/** While a container waits to be restarted, its last run is the previous one. */
function runAwaitingRestart(pod: Resource | undefined, container: string | undefined): number | undefined {
  const status = [
    ...listAt(pod?.body, 'status.initContainerStatuses'),
    ...listAt(pod?.body, 'status.containerStatuses'),
  ].find((it) => textAt(it, 'name') === container);
  return valueAt(status, 'state.waiting') && valueAt(status, 'lastState.terminated')
    ? numberAt(status, 'restartCount')
    : undefined;
}

function chooseLog(scope: Scope, name: string, pod: Resource | undefined): PodLog {
  const { request, cluster, kind, namespace } = scope;
  const all = logsOfPod(cluster, implied('Pod', name, pod ? pod.namespace : namespace));
  if (!pod && all.length === 0) throw notFound(cluster, kind, namespace, name);
  const logged = all.flatMap(({ origin }) => origin.container ?? []);
  const declared = pod ? containersOf(pod).map(({ value }) => textAt(value, 'name') ?? '') : [];
  const names = new Set([...declared, ...logged]);
  const container = request.query.get('container') || (names.size === 1 ? [...names][0] : undefined);
  if (container === undefined && names.size > 1)
    throw new ApiError(
      400,
      `a container name must be specified for pod ${name}, choose one of: [${[...names].join(' ')}]`,
    );

  const isPrevious = flagIn(request, 'previous');
  const ofRun = all.filter(({ origin }) => Boolean(origin.previous) === isPrevious);
  const ofContainer = (logs: PodLog[]): PodLog[] => logs.filter(({ origin }) => origin.container === container);
  const lastRun = isPrevious ? runAwaitingRestart(pod, container) : undefined;
  const own = newestOf(ofContainer(all).filter((it) => runOf(it) === lastRun)) ?? newestOf(ofContainer(ofRun));
  const log = own ?? newestOf(ofRun.filter(({ origin }) => origin.container === undefined));
  if (!log) {
    const subject =
      container && container !== UNNAMED_CONTAINER ? `container ${container} in pod ${name}` : `pod ${name}`;
    const others = all.map(({ origin }) => `${origin.container ?? 'the pod'}${origin.previous ? ' (previous)' : ''}`);
    const hint = others.length > 0 ? `; it has the log of ${someOf(others)}` : '';
    throw new ApiError(
      404,
      `this bundle did not collect ${isPrevious ? 'the previous' : 'the'} log of ${subject}${hint}`,
    );
  }
  if (!own && names.size > 1)
    request.warnings.add(`the bundle does not show which container of pod ${name} wrote ${log.file}`);
  return log;
}

/** The kubelet prints nine digits, where a runtime drops the last zeros. */
const inNanoseconds = (stamp: string): string =>
  stamp.replace(/(?:\.(\d+))?(?=Z$|[+-]\d\d:\d\d$)/, (_, digits: string = '') => `.${digits.padEnd(9, '0')}`);

function earliestWanted(request: ApiRequest, collectedAt: number | null): number | undefined {
  const [text, seconds] = [request.query.get('sinceTime'), countIn(request, 'sinceSeconds')];
  if (text && Number.isNaN(Date.parse(text))) throw new ApiError(400, 'sinceTime must be a time as in RFC 3339');
  if (text) return Date.parse(text);
  return seconds === undefined || collectedAt === null ? undefined : collectedAt - 1000 * seconds;
}

function* limited(parts: Iterable<string>, bytes: number): Generator<string> {
  let left = bytes;
  for (const part of parts) {
    const data = Buffer.from(part);
    yield data.length > left ? data.toString('utf8', 0, left) : part;
    if ((left -= data.length) <= 0) return;
  }
}

export function podLog(scope: Scope, name: string): Answer {
  const { request, cluster } = scope;
  const log = chooseLog(scope, name, findObject(scope, name));
  const lines = new WrittenLines(cluster.store.fileTable.open(log.file), log);
  const tail = countIn(request, 'tailLines');
  const showsTimes = flagIn(request, 'timestamps');
  let earliest = earliestWanted(request, cluster.collectedAt ?? log.lastTime);
  const needsTimes = showsTimes || request.query.has('sinceTime') || request.query.has('sinceSeconds');
  if (needsTimes && lines.lineCount > 0 && lines.whole(lines.lineCount)?.stamp === undefined) {
    if (log.lastTime === null) earliest = undefined;
    request.warnings.add(
      log.lastTime === null
        ? 'this log was saved without timestamps and states no times, so no line is left out for its age'
        : 'this log was saved without timestamps, so each line has the time that it, or the last line above it, states',
    );
  }

  function* parts(): Generator<string> {
    const start = tail === undefined ? 1 : lines.startOfLast(tail);
    let last = NO_TIME;
    const stampAt = (number: number): string => {
      const { text = '', stamp } = lines.whole(number) ?? {};
      const time = stamp ? null : resolveTime(stampOf(text), log.clock, log.line + number - 1);
      return (last = stamp ?? (time === null ? last : new Date(time).toISOString()));
    };
    for (let above = Math.max(1, start - BATCH); needsTimes && above < start; above++) stampAt(above);
    for (let from = start; from <= lines.lineCount; from += BATCH) {
      const wanted: [number: number, prefix: string][] = [];
      for (let number = from; number < from + BATCH && number <= lines.lineCount; number++) {
        if (!lines.whole(number)) continue;
        const stamp = needsTimes ? stampAt(number) : '';
        if (earliest === undefined || Date.parse(stamp) >= earliest)
          wanted.push([number, showsTimes ? `${inNanoseconds(stamp)} ` : '']);
      }
      const masked = wanted.length > 0 ? maskLines(lines, from, from + BATCH - 1, cluster.store.masker()) : [];
      yield wanted.map(([number, prefix]) => `${prefix}${terminalSafe(masked[number - from] ?? '')}\n`).join('');
    }
  }
  // No more will come, so kubectl may end. Other clients would ask again, and show the lines twice.
  const openFor = flagIn(request, 'follow') && !request.isKubectl ? Infinity : undefined;
  return { type: 'text/plain', parts: limited(parts(), countIn(request, 'limitBytes') ?? Infinity), openFor };
}
