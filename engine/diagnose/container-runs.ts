import {
  append,
  type HostState,
  listAt,
  numberAt,
  type Origin,
  parseAge,
  perSnapshot,
  type Resource,
  type Snapshot,
  textAt,
  timeAt,
} from '../model/index.ts';

/** The rows of the runtime's list. Old releases of crictl name no pod. */
export const containersByPod = perSnapshot((snapshot) => {
  const byPod = new Map<string | undefined, HostState[]>();
  for (const it of snapshot.onHosts('Container')) append(byPod, textAt(it.resource.body, 'pod'), it);
  return byPod;
});

/** How long a container has run since it last started, and the object that shows it. */
interface Run {
  age: number;
  shownBy: Resource;
}

const DAYS = new Map([
  ['week', 7],
  ['month', 30],
]);

/** From the runtime's words, such as `53 minutes ago` or `About an hour ago`. */
function ageIn(created: string): number {
  const [, count = '1', unit = ''] = /^(?:(\d+)|About an?) (\w+?)s? ago$/.exec(created) ?? [];
  const days = DAYS.get(unit);
  return parseAge(days ? `${days * Number(count)}d` : count + unit.charAt(0)) ?? 0;
}

function runInPod(snapshot: Snapshot, pod: Resource, container: string | undefined): Run {
  const statuses = listAt(pod.body, 'status.containerStatuses');
  const own = statuses.filter((it) => textAt(it, 'name') === container);
  const ages = (own.length > 0 ? own : statuses).map((status) => {
    const started = timeAt(status, 'state.running.startedAt');
    if (started !== null && snapshot.collectedAt !== null) return snapshot.collectedAt - started;
    return numberAt(status, 'restartCount') ? 0 : (snapshot.ageOf(pod) ?? 0);
  });
  return { age: ages.length > 0 ? Math.min(...ages) : 0, shownBy: pod };
}

/** Of the container that wrote a log. Where several may have, it is the youngest. */
export function runOf(snapshot: Snapshot, { namespace, pod, container, node }: Origin): Run | undefined {
  const listed = pod === undefined ? undefined : snapshot.find({ kind: 'Pod', name: pod, namespace });
  if (listed) return runInPod(snapshot, listed, container);
  const mayBe = (shown: string | undefined, wanted: string | undefined): boolean =>
    !shown || !wanted || shown === wanted;
  return (containersByPod(snapshot).get(pod) ?? [])
    .filter(
      ({ resource: { body }, node: host }) =>
        textAt(body, 'state') === 'Running' &&
        textAt(body, 'container') === container &&
        mayBe(textAt(body, 'namespace'), namespace) &&
        mayBe(host, node),
    )
    .map(({ resource }) => ({ age: ageIn(textAt(resource.body, 'created') ?? ''), shownBy: resource }))
    .sort((a, b) => a.age - b.age)[0];
}
