import {
  type BundleView,
  conditionsOf,
  isoTime,
  linksOf,
  listAt,
  parseQuantity,
  refOf,
  type Resource,
  textAt,
} from '../../model/index.ts';
import { MINUTE } from '../../read/logs/times.ts';
import type { HostFacts } from './facts.ts';
import type { Figures } from './figures.ts';
import type { Host } from './names.ts';
import { killIn } from './read/kernel.ts';
import { orNull } from './read/sizes.ts';
import type { HostSummary, NodeFacts } from './types.ts';

const PRESSURE = /Pressure$|^OutOfDisk$/;
/** The kubelet tells of a reboot once it runs again. */
const KUBELET_DELAY = 60 * MINUTE;

const NOT_NAMED = '(not named)';

/** What the kubelet and the node problem detector reported of a node. */
export function addNodeEvents(view: BundleView, node: Resource, facts: HostFacts): void {
  for (const message of view.snapshotOf(node.cluster).eventsOf(node)) {
    const { text, time } = message;
    if (!/^(?:Rebooted|SystemOOM|OOMKilling)\b/.test(text)) continue;
    const { file, line } = view.quote(message);
    const observation = { file, line, time, stream: `${line} ${file}` };
    const id = /has been rebooted, boot id: ([\da-f-]{32,36})/.exec(text)?.[1]?.replaceAll('-', '');
    const [, process, pid] = /victim process: (.+?), pid: (\d+)/.exec(text) ?? [];
    const kill = process && pid ? { process, pid, scope: 'host' as const } : killIn(text);
    if (id) facts.boots.push({ ...observation, by: 'event', from: (time ?? NaN) - KUBELET_DELAY, to: time ?? NaN, id });
    else if (kill) facts.kills.push({ ...observation, ...kill, uptime: null });
    // With no process to go by, it could not be told from the same kill in the kernel's log.
    else if (text.startsWith('SystemOOM') && facts.sources.kernel.size === 0)
      facts.kills.push({ ...observation, process: NOT_NAMED, pid: '', scope: 'host', uptime: null });
  }
}

export function stateOf({ node, instance }: Host): Pick<HostSummary, 'state' | 'isFailing'> {
  const conditions = node ? conditionsOf(node.body) : [];
  const ready = conditions.find(({ type }) => type === 'Ready')?.status;
  const pressures = conditions.filter(({ type, status }) => PRESSURE.test(type) && status === 'True');
  const readiness = ready ? (ready === 'True' ? 'Ready' : 'NotReady') : textAt(node?.body, 'columns.STATUS');
  const parts = [readiness, ...pressures.map(({ type }) => type), textAt(instance?.body, 'state')].filter(Boolean);
  const isFailing = pressures.length > 0 || [node, instance].some((it) => it?.health === 'failing');
  return { state: parts.join(', ') || null, isFailing };
}

export const podsOn = (pods: readonly Resource[], { name, cluster }: Resource): Resource[] =>
  pods.filter((pod) => pod.cluster === cluster && textAt(linksOf(pod), 'spec.nodeName') === name);

export function nodeFacts(view: BundleView, node: Resource, figures: Figures): NodeFacts {
  const cited = (object: Resource, field: (string | number)[]): { file: string; line: number } => {
    const { file, line } = view.cite(object, field);
    return { file, line };
  };
  const capacity = (['memory', 'ephemeral-storage'] as const).flatMap((resource) => {
    const fields = ['capacity', 'allocatable'].map((part) => ['status', part, resource]);
    const [bytes = NaN, allocatable = NaN] = fields.map((field) => parseQuantity(textAt(node.body, field) ?? ''));
    if (Number.isNaN(bytes)) return [];
    const lines = fields.slice(0, Number.isNaN(allocatable) ? 1 : 2).map((field) => cited(node, field));
    return {
      resource,
      bytes,
      allocatable: orNull(allocatable),
      figure: figures.ofLines(`capacity ${resource}`, lines),
    };
  });
  const conditions = conditionsOf(node.body)
    .filter(({ type }) => type === 'Ready' || PRESSURE.test(type))
    .map(({ type, status, since, path }) => ({
      type,
      status,
      since: isoTime(since),
      isBad: type === 'Ready' ? status !== 'True' : status === 'True',
      figure: figures.ofLines(`condition ${type}`, [cited(node, [...path, 'status'])]),
    }));
  const oomKilled = podsOn(view.resources('Pod', { noteworthy: true }), node).flatMap((pod) =>
    ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
      listAt(pod.body, ['status', list]).flatMap((status, at) => {
        const state = ['state', 'lastState'].find((it) => textAt(status, [it, 'terminated', 'reason']) === 'OOMKilled');
        if (!state) return [];
        const [name, container] = [`${pod.namespace}/${pod.name}`, textAt(status, 'name') ?? ''];
        const line = cited(pod, ['status', list, at, state, 'terminated', 'reason']);
        return { pod: name, container, figure: figures.ofLines(`container ${name} ${container}`, [line]) };
      }),
    ),
  );
  return { ref: refOf(node), capacity, conditions, oomKilled };
}
