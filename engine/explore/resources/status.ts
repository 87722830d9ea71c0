import {
  conditionOf,
  conditionsOf,
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  polarityOf,
  textAt,
  valueAt,
} from '../../model/index.ts';

function endOf(container: Json): string | undefined {
  const ended = valueAt(container, 'state.terminated');
  if (!ended) return undefined;
  const [signal, exitCode = 0] = [numberAt(ended, 'signal'), numberAt(ended, 'exitCode')];
  return textAt(ended, 'reason') || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);
}

const waitOf = (container: Json): string | undefined => textAt(container, 'state.waiting.reason') || undefined;
const isReady = (container: Json): boolean => valueAt(container, 'ready') === true;
const runs = (container: Json): boolean => Boolean(valueAt(container, 'state.running'));

export interface PodSummary {
  /** As kubectl prints them under READY and STATUS. */
  ready: string;
  status: string;
  /** The statuses of the containers whose restarts it adds up. */
  counted: Json[];
}

export function podSummary(body: JsonObject): PodSummary {
  const phase = textAt(body, 'status.phase') ?? '';
  const conditions = listAt(body, 'status.conditions');
  const holds = (type: string): boolean =>
    conditions.some((it) => textAt(it, 'type') === type && textAt(it, 'status') === 'True');
  const isGated = conditions.some((it) => textAt(it, 'reason') === 'SchedulingGated');
  let status = isGated ? 'SchedulingGated' : textAt(body, 'status.reason') || phase;

  const [declared, inits] = [listAt(body, 'spec.initContainers'), listAt(body, 'status.initContainerStatuses')];
  // `describe` does not show which are sidecars, but no other runs on once the pod is initialised.
  const sidecars = new Set(
    [
      ...declared.filter((it) => textAt(it, 'restartPolicy') === 'Always'),
      ...inits.filter((it) => runs(it) && holds('Initialized') && !('apiVersion' in body)),
    ].map((it) => textAt(it, 'name')),
  );
  const isSidecar = (init: Json): boolean => sidecars.has(textAt(init, 'name'));
  const hasStarted = (init: Json): boolean => isSidecar(init) && (valueAt(init, 'started') ?? runs(init)) === true;
  const at = inits.findIndex((init) => numberAt(init, 'state.terminated.exitCode') !== 0 && !hasStarted(init));
  const stuck = inits[at];
  let counted = stuck ? inits.slice(0, at + 1) : inits;
  let ready = counted.filter((init) => hasStarted(init) && isReady(init)).length;
  if (stuck) {
    const state = endOf(stuck) ?? waitOf(stuck);
    status = `Init:${state && state !== 'PodInitializing' ? state : `${at}/${declared.length || inits.length}`}`;
  }

  const containers = listAt(body, 'status.containerStatuses');
  if (!stuck || holds('Initialized')) {
    const running = containers.filter((it) => isReady(it) && runs(it)).length;
    const states = containers.flatMap((it) => waitOf(it) ?? endOf(it) ?? []);
    counted = [...counted.filter(isSidecar), ...containers];
    ready += running;
    // An API server prints the first, so that one container's Completed may hide another's failure.
    const problem = states.find((it) => it !== 'Completed');
    if (problem) status = problem;
    else if (states.length > 0 && running > 0) status = holds('Ready') ? 'Running' : 'NotReady';
    else if (states.length > 0 && states.length === containers.length) status = 'Completed';
  }
  if (valueAt(body, 'metadata.deletionTimestamp') || phase === 'Terminating') {
    if (textAt(body, 'status.reason') === 'NodeLost') status = 'Unknown';
    else if (!/^(?:Succeeded|Failed)$/.test(phase)) status = 'Terminating';
  }
  const total = (listAt(body, 'spec.containers').length || containers.length) + sidecars.size;
  return { ready: `${ready}/${total}`, status, counted };
}

/** The word that kubectl prints under STATUS. */
export const podStatus = (body: JsonObject): string => podSummary(body).status;

export function nodeStatus(body: JsonObject): string {
  const ready = conditionOf(body, 'Ready');
  const state = ready ? (ready.status === 'True' ? 'Ready' : 'NotReady') : 'Unknown';
  return valueAt(body, 'spec.unschedulable') === true ? `${state},SchedulingDisabled` : state;
}

/** The conditions that are bad, such as `Ready=False (KubeletDown)`. */
export function badConditions(body: JsonObject): string {
  return conditionsOf(body)
    .filter((condition) => polarityOf(condition) === 'bad')
    .map(({ type, status, reason }) => `${type}=${status}${reason ? ` (${reason})` : ''}`)
    .join(', ');
}

/** A few words on why a resource is failing. */
export function reasonOf(kind: string, body: JsonObject): string {
  const status = textAt(body, 'columns.STATUS') ?? (kind === 'Pod' ? podStatus(body) : undefined);
  if (status && status !== 'Running') return status;
  const wanted = numberAt(body, 'spec.replicas') ?? numberAt(body, 'status.desiredNumberScheduled') ?? 0;
  const ready = numberAt(body, 'status.readyReplicas') ?? numberAt(body, 'status.numberReady') ?? 0;
  if (ready < wanted) return `${ready} of ${wanted} ready`;
  return badConditions(body) || (textAt(body, 'state') ?? textAt(body, 'status.phase') ?? '');
}
