import { keyOf, perSnapshot, type BundleView, type Resource, type Snapshot } from '../../../engine/model/index.ts';
import { appsIn, callsOf, namespacesOf, type App, type Call } from './apps.ts';
import { failedCallsOf } from './failed-calls.ts';
import { failedCallsTo, harmIn, suspectedHarm, type Harm, type Users } from './users.ts';

/** Kubernetes, RKE2 and OpenShift each name it in their own way. */
const DNS_SERVICES = [
  ['kube-system', 'kube-dns'],
  ['kube-system', 'coredns'],
  ['kube-system', 'rke2-coredns-rke2-coredns'],
  ['openshift-dns', 'dns-default'],
] as const;

export const dnsServiceOf = perSnapshot((snapshot): Resource | undefined =>
  DNS_SERVICES.map(([namespace, name]) => snapshot.find({ kind: 'Service', name, namespace })).find(Boolean),
);

const isName = (host: string): boolean => !/^[\d.]+$/.test(host);

/** The settings that an app can use only through the cluster's DNS. */
export const namedCallsOf = (snapshot: Snapshot, app: App): Call[] =>
  callsOf(snapshot, app).filter(({ setting, service }) => isName(setting.host) && snapshot.find(service));

/** No setting names the cluster's DNS. Its users are all who call a Service by name. */
export function dnsUsersOf(bundle: BundleView, snapshot: Snapshot): Users {
  const calls = namespacesOf(snapshot).flatMap((it) =>
    appsIn(snapshot, it).flatMap((app) => namedCallsOf(snapshot, app)),
  );
  const failed = [...new Set(calls.map(({ app }) => app))].flatMap((app) => failedCallsOf(bundle, snapshot, app));
  return { calls, routes: [], failed: failed.filter(({ isLookup }) => isLookup) };
}

/** The signs that an app cannot resolve the names of Services that exist. */
export function lookupHarm(bundle: BundleView, snapshot: Snapshot, app: App): Harm | undefined {
  const calls = namedCallsOf(snapshot, app);
  const lookups = failedCallsOf(bundle, snapshot, app).filter(({ isLookup }) => isLookup);
  const own = lookups.filter(({ targets }) => targets.some(({ object }) => object && snapshot.find(object)));
  if (own.length > 0 || calls.length === 0) return harmIn(bundle, own);
  // Its callers pass on an error about a Service that they do not call themselves.
  const relayed = calls.flatMap(({ service }) =>
    failedCallsTo(bundle, snapshot, service).filter(
      (it) => it.isLookup && !callsOf(snapshot, it.app).some((call) => keyOf(call.service) === keyOf(service)),
    ),
  );
  return harmIn(bundle, relayed) ?? suspectedHarm(bundle, snapshot, [app]);
}
