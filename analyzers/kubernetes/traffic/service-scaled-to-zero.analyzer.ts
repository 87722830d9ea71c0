import {
  numberAt,
  refOf,
  type Analyzer,
  type BundleView,
  type Draft,
  type Resource,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { EDITS_WORKLOAD, LOOK, WORKLOAD } from '../shared/steps.ts';
import { groupBy, workloadValues } from '../shared/workloads.ts';
import { appsIn } from './apps.ts';
import { dnsServiceOf, dnsUsersOf } from './cluster-dns.ts';
import { SCALED_EXAMPLES } from './examples/services.ts';
import { endpointsOf, isAlias, selectedPods, serviceKey, serviceValues, workloadsBehind } from './services.ts';
import {
  activeBy,
  callersIn,
  citeUsers,
  harmTo,
  isUsed,
  judgedBy,
  listOf,
  routersOf,
  sufferersOf,
  UNANSWERED,
  usersOf,
} from './users.ts';

const STEPS: StepSource[] = [
  {
    ...LOOK,
    text: 'Find out who scaled it down, and whether that was intended: for maintenance, or by an autoscaler.',
    command: `kubectl describe ${WORKLOAD}`,
  },
  {
    text: `If it should run, start it. Use the number of replicas that it had, if that was more than one.`,
    command: `kubectl scale ${WORKLOAD} --current-replicas=0 --replicas=1`,
    runOn: 'cluster',
    risk: 'changes',
    edits: EDITS_WORKLOAD,
  },
  { use: 'await-endpoints' },
];

function stoppedBehind(snapshot: Snapshot, service: Resource): Resource | undefined {
  const endpoints = endpointsOf(snapshot, service);
  if (isAlias(service) || endpoints?.hasReady || selectedPods(snapshot, service).length > 0) return undefined;
  const selected = workloadsBehind(snapshot, service);
  // Plain tables show no selector or labels, which leaves the name.
  const isUnshown = service.partial && endpoints && selected.length === 0;
  const behind = isUnshown
    ? appsIn(snapshot, service.namespace).filter(({ ref }) => ref.name === service.name)
    : selected;
  return behind.every(({ workload }) => numberAt(workload?.body, 'spec.replicas') === 0)
    ? behind[0]?.workload
    : undefined;
}

function draftsFor(bundle: BundleView, snapshot: Snapshot): Draft[] {
  const stopped = snapshot.objects('Service').flatMap((service) => {
    const workload = stoppedBehind(snapshot, service);
    const isDns = service.id === dnsServiceOf(snapshot)?.id;
    const users = workload && (isDns ? dnsUsersOf(bundle, snapshot) : usersOf(bundle, snapshot, service));
    return workload && users && isUsed(users) ? [{ service, workload, users }] : [];
  });
  return groupBy(stopped, ({ workload }) => [workload.id]).map((group): Draft => {
    const { service, workload } = group.find(({ users }) => users.failed.length > 0) ?? group[0];
    const users = {
      calls: group.flatMap((it) => it.users.calls),
      routes: group.flatMap((it) => it.users.routes),
      failed: group.flatMap((it) => it.users.failed),
    };
    const harm = harmTo(bundle, snapshot, users);
    const failing = routersOf(users).filter((it) => snapshot.find(it)?.health === 'failing');
    const callers = harm ? callersIn(harm) : [...routersOf(users), ...new Set(users.calls.map(({ app }) => app.ref))];
    const cited = bundle.cite(workload, 'spec.replicas');
    return {
      key: [...serviceKey(workload), workload.kind],
      title: '{{owner}} is scaled to zero replicas, so Service {{service}} has no endpoints for its callers',
      subject: '{{owner}}',
      cause:
        '{{owner}} is set to 0 replicas, so there is no pod behind Service {{serviceLabel}} and connections to it fail. It is used by {{callers}}.',
      values: { ...serviceValues(service), ...workloadValues(workload), callers: listOf(callers) },
      ...(!harm && failing.length > 0 ? { verdict: activeBy(`${listOf(failing)} is failing.`) } : judgedBy(harm)),
      confidence: harm?.isProven || failing.length > 0 ? 'confirmed' : 'likely',
      about: [...group.map((it) => refOf(it.service)), ...sufferersOf(harm), ...routersOf(users)],
      fault: { object: refOf(workload), state: 'is scaled to zero', evidence: cited },
      evidence: [cited, bundle.cite(service, 'spec.selector'), ...(harm?.evidence ?? []), ...citeUsers(bundle, users)],
      steps: STEPS,
    };
  });
}

export default {
  id: 'kubernetes/service-scaled-to-zero',
  title: 'A workload that others call is scaled to zero',
  description:
    'The workload behind a Service has no replicas, and something still calls the Service or routes to it. The steps start it again.',
  severity: 'error',
  explains: [...UNANSWERED, 'kubernetes/dns-lookup-failing'],
  analyze: ({ bundle }) => bundle.snapshots().flatMap((snapshot) => draftsFor(bundle, snapshot)),
  source: 'kubernetes/kubernetes pkg/proxy/iptables/proxier.go (a Service with no endpoints rejects connections)',
  examples: SCALED_EXAMPLES,
} satisfies Analyzer;
