import {
  keyOf,
  labelOf,
  perSnapshot,
  refOf,
  type BundleView,
  type Draft,
  type Edge,
  type Evidence,
  type ObjectRef,
  type Snapshot,
  type Verdict,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { appsIn, callsOf, failsWhileRunning, isFailing, namespacesOf, type App, type Call } from './apps.ts';
import { routeOf } from './routes.ts';
import { isHeadless } from './services.ts';
import { failedCallsOf, type FailedCall } from './failed-calls.ts';

/** What depends on a Service, and how it fares. */
export interface Users {
  calls: Call[];
  /** From Ingresses, routes, webhook configurations and APIServices. */
  routes: Edge[];
  /** The failed calls that name the Service. */
  failed: FailedCall[];
}

const NAMED_APPS = 3;

const callsByService = perSnapshot((snapshot) => {
  const calls = namespacesOf(snapshot).flatMap((it) => appsIn(snapshot, it).flatMap((app) => callsOf(snapshot, app)));
  return new Map(groupBy(calls, (it) => [keyOf(it.service)]).map((group) => [keyOf(group[0].service), group]));
});

export const callsTo = (snapshot: Snapshot, service: ObjectRef): Call[] =>
  callsByService(snapshot).get(keyOf(service)) ?? [];

type ByTarget = Map<string, FailedCall[]>;
const failedAmong = new WeakMap<App[], ByTarget>();

function byTarget(calls: FailedCall[]): ByTarget {
  const pairs = calls.flatMap((call) =>
    [...new Set(call.targets.flatMap(({ object }) => (object ? keyOf(object) : [])))].map((key) => ({ key, call })),
  );
  return new Map(groupBy(pairs, ({ key }) => [key]).map((group) => [group[0].key, group.map(({ call }) => call)]));
}

/** From the logs of its namespace, where a program may have the name built in, and of all that are set to call it. */
export function failedCallsTo(bundle: BundleView, snapshot: Snapshot, target: ObjectRef): FailedCall[] {
  const read = (apps: Iterable<App>): ByTarget =>
    byTarget([...apps].flatMap((it) => failedCallsOf(bundle, snapshot, it)));
  const neighbours = appsIn(snapshot, target.namespace);
  const near = failedAmong.get(neighbours) ?? read(neighbours);
  failedAmong.set(neighbours, near);
  const others = callsTo(snapshot, target).filter(({ app }) => app.ref.namespace !== target.namespace);
  return [near, read(new Set(others.map(({ app }) => app)))].flatMap((it) => it.get(keyOf(target)) ?? []);
}

export function usersOf(bundle: BundleView, snapshot: Snapshot, service: ObjectRef): Users {
  return {
    calls: callsTo(snapshot, service),
    routes: snapshot
      .edgesTo(service)
      .filter(({ relation }) => relation === 'routes to')
      .flatMap(routeOf),
    // A name that does not resolve says nothing of what stands behind it, unless the Service is headless.
    failed: failedCallsTo(bundle, snapshot, service).filter(
      ({ isLookup }) => !isLookup || isHeadless(snapshot.find(service)),
    ),
  };
}

export const isUsed = ({ calls, routes, failed }: Users): boolean => calls.length + routes.length + failed.length > 0;

/** What suffers from a fault. */
export interface Harm {
  apps: App[];
  /** Their errors name the very address. */
  isProven: boolean;
  reason: string;
  evidence: Evidence[];
  seen?: Draft['seen'];
}

export function listOf(items: ObjectRef[]): string {
  const shown = items.slice(0, NAMED_APPS).map(labelOf).join(', ');
  return items.length > NAMED_APPS ? `${shown} and ${items.length - NAMED_APPS} more` : shown;
}

export function harmIn(bundle: BundleView, failed: FailedCall[], isProven = true): Harm | undefined {
  const groups = groupBy(failed, ({ app }) => [keyOf(app.ref)]);
  const apps = groups.map(([{ app }]) => app);
  if (apps.length === 0) return undefined;
  const times = failed.flatMap(({ message }) => message.time ?? []).sort((a, b) => a - b);
  const where = `The log of ${listOf(apps.map(({ ref }) => ref))}`;
  return {
    apps,
    isProven,
    reason: isProven
      ? `${where} shows these calls failing.`
      : `${where} shows calls failing, but not to which address.`,
    evidence: groups.slice(0, NAMED_APPS).map((group) => bundle.quote((group.at(-1) ?? group[0]).message)),
    seen: { count: failed.length, firstTime: times[0] ?? null, lastTime: times.at(-1) ?? null },
  };
}

/** Signs that fit a broken call but name none: the callers fail, or they log failed calls with no address. */
export function suspectedHarm(bundle: BundleView, snapshot: Snapshot, callers: App[]): Harm | undefined {
  const apps = [...new Set(callers)];
  const unnamed = apps.flatMap((it) => failedCallsOf(bundle, snapshot, it)).filter((it) => it.targets.length === 0);
  // A caller whose log tells of no such call fails for a reason of its own.
  const failing = apps.filter((it) => isFailing(it) && snapshot.logsOf(it.ref).length === 0);
  if (unnamed.length > 0 || failing.length === 0) return harmIn(bundle, unnamed, false);
  const pods = failing.slice(0, NAMED_APPS).flatMap((app) => app.pods.find(({ health }) => health === 'failing') ?? []);
  return {
    apps: failing,
    isProven: false,
    reason: `The pods of ${listOf(failing.map(({ ref }) => ref))}, which calls it, are failing.`,
    evidence: pods.map((pod) => bundle.cite(pod, 'status.containerStatuses.0.ready')),
  };
}

export function harmTo(bundle: BundleView, snapshot: Snapshot, { calls, failed }: Users): Harm | undefined {
  return (
    harmIn(bundle, failed) ??
    suspectedHarm(
      bundle,
      snapshot,
      calls.map(({ app }) => app),
    )
  );
}

export const activeBy = (reason: string): Verdict => ({ state: 'active', reason, backed: true });

/** The parts of a draft that follow from who suffers. Its own evidence goes first. */
export function judgedBy(harm: Harm | undefined): Pick<Draft, 'verdict' | 'severity' | 'seen'> {
  if (harm) return { verdict: activeBy(harm.reason), seen: harm.seen };
  return {
    severity: 'warning',
    verdict: { state: 'latent', reason: 'Nothing in the bundle shows a call that fails because of it.', backed: false },
  };
}

export const callersIn = ({ apps }: Harm): ObjectRef[] => apps.map(({ ref }) => ref);

/** The callers, and those of their pods that fail, so that what is found about these folds under the fault. */
export const sufferersOf = (harm: Harm | undefined): ObjectRef[] =>
  harm?.apps.flatMap(({ ref, pods }) => [ref, ...pods.filter(failsWhileRunning).map(refOf)]) ?? [];

export const routersOf = ({ routes }: Users): ObjectRef[] => routes.map(({ from }) => refOf(from));

/** Where the first few users name the Service. */
export const citeUsers = (bundle: BundleView, { calls, routes }: Users): Evidence[] =>
  [...routes, ...calls.map(({ setting }) => setting)]
    .slice(0, NAMED_APPS)
    .map(({ source }) => bundle.cite(source.resource, source.field));

/** The rules that tell, from a message, that a Service does not answer. */
export const UNANSWERED = [
  'kubernetes/webhook-has-no-endpoints',
  'kubernetes/webhook-connection-refused',
  'kubernetes/metrics-api-unavailable',
];
