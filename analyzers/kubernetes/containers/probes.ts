import {
  containersOf,
  isObject,
  listAt,
  numberAt,
  partsAt,
  textAt,
  timeAt,
  valueAt,
  wholeOf,
  type BundleView,
  type Draft,
  type Json,
  type Message,
  type Part,
  type Resource,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { lastWordsOf, logsOfContainer } from '../general/last-words.ts';
import { ownerOf } from '../shared/workloads.ts';

const TYPES = ['liveness', 'readiness', 'startup'] as const;
const HANDLERS = ['httpGet', 'grpc', 'tcpSocket'] as const;
const RECENT = 5 * 60_000;
const LISTENS =
  /\b(?:listen\w*|start\w*|serving|running|bound)\b.{0,60}?(?:\bports?\W{1,4}|:|\bon )(\d{2,5})\b(?![:.]\d)/i;
export const CANNOT_CONNECT =
  /connection refused|failed to connect service|i\/o timeout|deadline exceeded|Client\.Timeout|no route to host/;

export interface Probe extends Part {
  type: (typeof TYPES)[number];
  handler: (typeof HANDLERS)[number];
  /** As it is written, and as a number where a name can be resolved. */
  written: string;
  port: number | undefined;
}

/** A network probe that a container fails at collection. */
export interface FailingProbe {
  snapshot: Snapshot;
  pod: Resource;
  /** Holds the probe as its author wrote it: the pod, or its workload where a mesh has rewritten the pod's. */
  declarer: Resource;
  container: Part;
  status: Json | undefined;
  probe: Probe;
  /** The container's other probes that do not fail. */
  passing: Probe[];
  /** The kubelet's latest report of the failure. */
  event: Message | undefined;
}

function probesOf(container: Part): Probe[] {
  return TYPES.flatMap((type) => {
    const value = container.value[`${type}Probe`];
    const handler = HANDLERS.find((it) => valueAt(value, [it, 'port']) !== undefined);
    if (!isObject(value) || !handler) return [];
    const written = textAt(value, [handler, 'port']) ?? '';
    const byName = listAt(container.value, 'ports').find((it) => textAt(it, 'name') === written);
    const port = numberAt(written, '') ?? numberAt(byName, 'containerPort');
    return [{ value, path: [...container.path, `${type}Probe`], type, handler, written, port }];
  });
}

export const declaredPorts = (container: Part): number[] =>
  listAt(container.value, 'ports').flatMap((it) => numberAt(it, 'containerPort') ?? []);

/** The kubelet stops a container with SIGTERM and then SIGKILL. Go programs end with 2, and tidy ones with 0. */
function wasKilled(status: Json | undefined, type: string, events: Message[]): boolean {
  if (textAt(status, 'lastState.terminated.reason') === 'OOMKilled') return false;
  const saysSo = `Container ${textAt(status, 'name')} failed ${type} probe`;
  if (events.some(({ text }) => text.includes(saysSo))) return true;
  return events.length === 0 && [137, 143].includes(numberAt(status, 'lastState.terminated.exitCode') ?? 0);
}

function failingProbesOf(snapshot: Snapshot, pod: Resource): FailingProbe[] {
  if (containersOf(pod).every((it) => probesOf(it).length === 0)) return [];
  const events = snapshot.eventsOf(pod);
  const isRecent = (time: number | null): boolean => (snapshot.collectedAt ?? 0) - (time ?? Infinity) < RECENT;
  const statuses = partsAt(wholeOf(pod), 'status.containerStatuses');
  const workload = snapshot.find(ownerOf(snapshot, pod));
  return containersOf(pod).flatMap((own) => {
    const name = textAt(own.value, 'name');
    const status = statuses.find(({ value }) => value.name === name)?.value;
    const isRewritten = probesOf(own).some(({ value }) => textAt(value, 'httpGet.path')?.startsWith('/app-health/'));
    const declarer = isRewritten ? workload : pod;
    const container = declarer && containersOf(declarer).find(({ value }) => value.name === name);
    if (!declarer || !container || !status) return [];

    const eventOf = ({ type }: Probe): Message | undefined =>
      events.findLast(({ text }) => text.toLowerCase().startsWith(`unhealthy: ${type} probe `));
    const fails = (probe: Probe): boolean => {
      if (probe.type === 'readiness')
        return (
          status.ready === false &&
          'running' in Object(status.state) &&
          (eventOf(probe) !== undefined || (snapshot.ageOf(pod) ?? 0) > RECENT)
        );
      const isLooping = textAt(status, 'state.waiting.reason') === 'CrashLoopBackOff';
      const stopped =
        timeAt(status, 'state.terminated.finishedAt') ?? timeAt(status, 'lastState.terminated.finishedAt');
      const keepsStopping =
        isLooping || ((numberAt(status, 'restartCount') ?? 0) > (status.ready === true ? 1 : 0) && isRecent(stopped));
      return keepsStopping && wasKilled(status, probe.type, events);
    };
    const probes = probesOf(container);
    // A probe that has no failure among the pod's events passes, if it has had its turn.
    const passing = probes.filter(
      (it) =>
        !fails(it) &&
        (it.type === 'readiness' ? status.ready === true || !eventOf(it) : !eventOf(it)) &&
        events.length > 0,
    );
    return probes
      .filter(fails)
      .map((probe) => ({ snapshot, pod, declarer, container, status, probe, passing, event: eventOf(probe) }));
  });
}

const known = new WeakMap<Snapshot, FailingProbe[]>();

export function failingProbes(bundle: BundleView): FailingProbe[] {
  return bundle.snapshots().flatMap((snapshot) => {
    if (!known.has(snapshot)) {
      const pods = bundle.resources('Pod', { noteworthy: true }).filter(({ cluster }) => cluster === snapshot.cluster);
      known.set(
        snapshot,
        pods.flatMap((pod) => failingProbesOf(snapshot, pod)),
      );
    }
    return known.get(snapshot) ?? [];
  });
}

/** The lines in which a container says that it listens, by port. */
export function listeningPorts(bundle: BundleView, { pod, container }: FailingProbe): Map<number, Message> {
  const ports = new Map<number, Message>();
  for (const log of logsOfContainer(bundle, pod, textAt(container.value, 'name'))) {
    for (const message of bundle.messages(log)) {
      const port = LISTENS.exec(message.text.slice(0, 300))?.[1];
      if (port) ports.set(Number(port), message);
      if (message.line > log.line + 200) break;
    }
  }
  return ports;
}

/** Whether the program fails by itself, so that a probe only reports that. */
export function logsAFailure(bundle: BundleView, { pod, container }: FailingProbe): boolean {
  const words = lastWordsOf(bundle, pod, textAt(container.value, 'name'));
  return words?.isFailure === true && words.message.level !== 'warning';
}

export const READ_PROBE: StepSource = { use: 'describe-pod' };

export const harmOf = ({ probe }: FailingProbe): string =>
  probe.type === 'readiness'
    ? 'The pod is never ready, so no Service sends it traffic.'
    : 'The kubelet treats the container as dead and restarts it, again and again.';

export const patchOf = ({ container, probe }: FailingProbe, change: object): object => ({
  containers: [{ name: textAt(container.value, 'name'), [`${probe.type}Probe`]: change }],
});

export type Told = Pick<Draft, 'title' | 'cause' | 'values' | 'confidence' | 'evidence' | 'steps'>;
