import {
  keyOf,
  listAt,
  numberAt,
  perSnapshot,
  podSpecOf,
  scalarText,
  textAt,
  type Address,
  type BundleView,
  type Listing,
  type ObjectRef,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { appsIn, callsOf, inNamespace, namespacesOf, specimenOf, type App, type Call } from './apps.ts';
import { failedCallsOf, names, type FailedCall } from './failed-calls.ts';
import { hasWordMore, isMistyped, onlyOne } from './near-names.ts';
import { isAlias, isHeadless, portsOf, selectedPods } from './services.ts';
import { callsTo, failedCallsTo, harmIn, suspectedHarm, type Harm } from './users.ts';

/** Why an address leads nowhere: its Service is not in this listing, or this Service lacks the port. */
export type Gap = { listing: Listing; listed?: undefined } | { listed: Resource; listing?: undefined };

export interface WrongAddress {
  address: Address;
  service: ObjectRef;
  gap: Gap;
  /** Empty where only errors give the address. */
  calls: Call[];
  apps: App[];
  /** The Service that a missing name is a mistake for. */
  meant: Resource | undefined;
  harm: Harm | undefined;
}

export function gapOf(snapshot: Snapshot, service: ObjectRef, port: number | string | undefined): Gap | undefined {
  const presence = snapshot.presence(service);
  if (presence.is !== 'listed') return presence.is === 'absent' ? { listing: presence.listing } : undefined;
  const ports = portsOf(presence.object);
  // A table row has no names of ports.
  const mayBeIt = ports.some((it) => it.port === port || it.name === port || (typeof port === 'string' && !it.target));
  return port === undefined || mayBeIt || ports.length === 0 || isAlias(presence.object)
    ? undefined
    : { listed: presence.object };
}

const servicesByName = perSnapshot(
  (snapshot) => new Map(groupBy(snapshot.objects('Service'), ({ name }) => [name]).map((it) => [it[0].name, it])),
);

/** The one Service that a missing name can clearly stand for. `inUse` are addressed rightly by the same caller. */
export function meantFor(
  snapshot: Snapshot,
  missing: ObjectRef,
  port: number | undefined,
  inUse: ObjectRef[] = [],
): Resource | undefined {
  const offers = (it: Resource): boolean => port === undefined || portsOf(it).some((each) => each.port === port);
  const isFree = (it: Resource): boolean => !inUse.some((used) => keyOf(used) === keyOf(it));
  const near = onlyOne(
    inNamespace(snapshot, 'Service', missing.namespace),
    (it) => isMistyped(it.name, missing.name) && offers(it) && isFree(it),
    (it) => port !== undefined && hasWordMore(it.name, missing.name) && offers(it) && isFree(it),
  );
  return near ?? onlyOne(servicesByName(snapshot).get(missing.name) ?? [], offers);
}

/** A pod may know names that are not the cluster's. */
function resolvesElsewhere(app: App, host: string): boolean {
  const specimen = specimenOf(app);
  const spec = specimen && podSpecOf(specimen)?.value;
  const aliases = listAt(spec, 'hostAliases').flatMap((it) => listAt(it, 'hostnames').map(scalarText));
  return aliases.includes(host) || textAt(spec, 'hostname') === host || app.pods.some(({ name }) => name === host);
}

const servicesByPod = perSnapshot((snapshot, namespace: string | undefined) => {
  const pairs = inNamespace(snapshot, 'Service', namespace).flatMap((service) =>
    selectedPods(snapshot, service).map((pod) => ({ pod, service })),
  );
  return new Map(
    groupBy(pairs, ({ pod }) => [pod.name]).map((it) => [it[0].pod.name, it.map(({ service }) => service)]),
  );
});

/** The apps that are set to call an app's Services. They see its failures, which it may not log itself. */
function callersOf(snapshot: Snapshot, app: App): App[] {
  const services = new Set(app.pods.flatMap(({ name }) => servicesByPod(snapshot, app.ref.namespace).get(name) ?? []));
  return [...services].flatMap((service) => callsTo(snapshot, service).map((call) => call.app));
}

/** Where no more Services may be created, the quota is the cause. */
const isQuotaFull = (snapshot: Snapshot, { namespace }: ObjectRef): boolean =>
  inNamespace(snapshot, 'ResourceQuota', namespace).some(
    ({ body }) => (numberAt(body, 'status.used.services') ?? 0) >= (numberAt(body, 'status.hard.services') ?? Infinity),
  );

interface Use {
  app: App;
  address: Address;
  service: ObjectRef;
  call?: Call;
  failed?: FailedCall;
}

function usesIn(failed: FailedCall): Use[] {
  return failed.targets.flatMap(({ object, ...address }) =>
    object?.kind === 'Service' ? [{ app: failed.app, address, service: object, failed }] : [],
  );
}

export function wrongAddresses(bundle: BundleView, snapshot: Snapshot, complainers: App[]): WrongAddress[] {
  const set = namespacesOf(snapshot)
    .flatMap((namespace) => appsIn(snapshot, namespace).flatMap((app) => callsOf(snapshot, app)))
    .map((call): Use => ({ app: call.app, address: call.setting, service: call.service, call }));
  const logged = complainers.flatMap((app) => failedCallsOf(bundle, snapshot, app).flatMap(usesIn));
  const broken = [...set, ...logged].flatMap((use) => {
    const gap = gapOf(snapshot, use.service, use.address.port);
    if (!gap || isHeadless(gap.listed) || resolvesElsewhere(use.app, use.address.host)) return [];
    // An error has much that looks like an address, so it counts only if it fails as this gap would make it.
    return use.failed && use.failed.isLookup !== (gap.listing !== undefined) ? [] : [{ ...use, gap }];
  });

  return groupBy(broken, ({ service, gap, address }) => [keyOf(service), gap.listed && address.port]).flatMap(
    (uses) => {
      const [{ address, service, gap, app }] = uses;
      const calls = uses.flatMap(({ call }) => call ?? []);
      const apps = [...new Set((calls.length > 0 ? calls : uses).map((it) => it.app))];
      const inUse = callsOf(snapshot, app).map((it) => it.service);
      // A workload of that name shows the name to be right, and the Service to be lacking.
      const isNamed = appsIn(snapshot, service.namespace).some(({ ref }) => ref.name === service.name);
      const meant = gap.listing && !isNamed ? meantFor(snapshot, service, address.port, inUse) : undefined;
      if (gap.listing && !meant && isQuotaFull(snapshot, service)) return [];

      const failed = [
        ...new Set([...uses.flatMap((it) => it.failed ?? []), ...failedCallsTo(bundle, snapshot, service)]),
      ];
      const proven = harmIn(
        bundle,
        failed.filter((it) => names(it, service, gap.listed && address.port)),
      );
      const isMistake = gap.listed !== undefined || meant !== undefined || isNamed;
      if (!proven && !isMistake) return [];
      const harm =
        proven ??
        suspectedHarm(bundle, snapshot, apps) ??
        unnamedAmong(
          bundle,
          snapshot,
          apps.flatMap((it) => callersOf(snapshot, it)),
        );
      return [{ address, service, gap, calls, apps, meant, harm }];
    },
  );
}

function unnamedAmong(bundle: BundleView, snapshot: Snapshot, apps: App[]): Harm | undefined {
  const failed = [...new Set(apps)].flatMap((it) => failedCallsOf(bundle, snapshot, it));
  return harmIn(
    bundle,
    failed.filter(({ targets }) => targets.length === 0),
    false,
  );
}
