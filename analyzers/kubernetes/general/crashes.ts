import {
  listAt,
  numberAt,
  refOf,
  sameObject,
  textAt,
  timeAt,
  valueAt,
  type AnalyzerContext,
  type BundleView,
  type FieldPath,
  type Json,
  type ObjectRef,
  type Resource,
  type HitGroup,
  type Verdict,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';

const MINUTE = 60_000;
const LISTS = ['initContainerStatuses', 'containerStatuses'];

/** One container that keeps stopping. */
export interface Crash {
  pod: ObjectRef;
  container: string | undefined;
  verdict: Verdict;
  /** Where the pod's status shows it. */
  shown?: { pod: Resource; path: FieldPath; status: Json };
  hitGroups: HitGroup[];
}

export const terminationOf = (status: Json | undefined): Json | undefined =>
  valueAt(status, 'state.terminated') ?? valueAt(status, 'lastState.terminated');

function isLooping(status: Json, collectedAt: number | null): boolean {
  if (textAt(status, 'state.waiting.reason') === 'CrashLoopBackOff') return true;
  const restarts = numberAt(status, 'restartCount') ?? 0;
  const stopped = valueAt(status, 'state.terminated');
  if (stopped) return restarts >= 2 && numberAt(stopped, 'exitCode') !== 0 && textAt(stopped, 'reason') !== 'Completed';
  // Caught between two crashes: it has restarted often, its last run was short, and that run ended a moment ago.
  const [started, finished] = ['startedAt', 'finishedAt'].map((field) =>
    timeAt(status, `lastState.terminated.${field}`),
  );
  if (!started || !finished || collectedAt === null) return false;
  return (
    restarts >= (valueAt(status, 'ready') === true ? 5 : 3) &&
    finished - started < 10 * MINUTE &&
    collectedAt - finished < 10 * MINUTE
  );
}

function shownCrashes(bundle: BundleView): Crash[] {
  return bundle.resources('Pod', { noteworthy: true }).flatMap((pod) => {
    const { body } = pod;
    const { collectedAt } = bundle.snapshotOf(pod.cluster);
    if (/^(?:Succeeded|Failed)$/.test(textAt(body, 'status.phase') ?? '') && pod.partial === false) return [];
    return LISTS.flatMap((list) =>
      listAt(body, ['status', list]).flatMap((status, index): Crash[] => {
        if (!isLooping(status, collectedAt)) return [];
        const verdict: Verdict = {
          state: 'active',
          reason: "The pod's status shows it restarting.",
          backed: true,
          cite: () => bundle.citeState(pod),
        };
        return [
          {
            pod: refOf(pod),
            container: textAt(status, 'name'),
            verdict,
            shown: { pod, path: ['status', list, index], status },
            hitGroups: [],
          },
        ];
      }),
    );
  });
}

/** The kubelet logs a back-off every few seconds for as long as it lasts, and the longest is five minutes. */
function hasStopped(logEnds: Map<number, number | null>, { spans, hits }: HitGroup): boolean {
  if (hits.some(({ message }) => message.kind !== 'log')) return false;
  return [...spans].every(([id, { lastTime }]) => (logEnds.get(id) ?? 0) - (lastTime ?? Infinity) > 15 * MINUTE);
}

/** From pods' statuses, and from back-off messages about pods whose status the bundle lacks. */
export function crashesIn({ bundle, hitGroups, judge }: AnalyzerContext): Crash[] {
  const crashes = shownCrashes(bundle);
  const logEnds = new Map(bundle.logs().map(({ id, lastTime }) => [id, lastTime]));
  const byName = new Map<string, Crash[]>(groupBy(crashes, ({ pod }) => [pod.name]).map((it) => [it[0].pod.name, it]));
  for (const hitGroup of hitGroups('backOff')) {
    const { about: pod, best } = hitGroup;
    if (!pod) continue;
    const known = byName.get(pod.name)?.find((crash) => sameObject(crash.pod, pod));
    if (known) {
      known.hitGroups.push(hitGroup);
      known.container ??= best.values.container;
      continue;
    }
    const verdict = judge(hitGroup);
    const isOtherwiseShown = bundle.find(pod)?.partial === false;
    if (verdict.state !== 'active' || isOtherwiseShown || hasStopped(logEnds, hitGroup)) continue;
    const crash = { pod, container: best.values.container, verdict, hitGroups: [hitGroup] };
    crashes.push(crash);
    byName.set(pod.name, [...(byName.get(pod.name) ?? []), crash]);
  }
  return crashes;
}
