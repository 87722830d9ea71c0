import {
  podSpecOf,
  textAt,
  type Analyzer,
  type BundleView,
  type Draft,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { changePodTemplate, LOOK, WORKLOAD } from '../shared/steps.ts';
import { workloadValues } from '../shared/workloads.ts';
import { appsIn, namespacesOf, specimenOf, type App } from './apps.ts';
import { lookupHarm, namedCallsOf } from './cluster-dns.ts';
import { dnsFaultsOf, type DnsFault } from './dns-settings.ts';
import { DNS_EXAMPLES } from './examples/callers.ts';
import { failedCallsOf } from './failed-calls.ts';
import { serviceKey } from './services.ts';
import { harmIn, judgedBy, sufferersOf, suspectedHarm, type Harm } from './users.ts';

function harmOf(
  bundle: BundleView,
  snapshot: Snapshot,
  app: App,
  { alias }: DnsFault,
  isCalled: boolean,
): Harm | undefined {
  if (!alias) return lookupHarm(bundle, snapshot, app);
  const failed = failedCallsOf(bundle, snapshot, app).filter(({ targets }) =>
    targets.some(({ host }) => host === alias.host || (host === alias.ip && isCalled)),
  );
  return harmIn(bundle, failed) ?? (isCalled ? suspectedHarm(bundle, snapshot, [app]) : undefined);
}

function draftFor(
  bundle: BundleView,
  snapshot: Snapshot,
  app: App,
  source: Resource,
  fault: DnsFault,
  isLive: boolean,
): Draft[] {
  const calls = namedCallsOf(snapshot, app).filter(({ setting }) => !fault.alias || setting.host === fault.alias.host);
  const [call] = calls;
  const harm = harmOf(bundle, snapshot, app, fault, call !== undefined);
  const isShown = fault.isDoubtful ? harm?.isProven : (harm ?? (isLive && call));
  if (!isShown) return [];
  const look = {
    ...LOOK,
    text: 'Read the DNS settings that are in effect.',
    command: `kubectl get ${WORKLOAD} -o 'jsonpath={..dnsPolicy} {..hostNetwork} {..dnsConfig} {..hostAliases}'`,
  };
  // Its pods are ready all along, so the rollout alone proves nothing.
  const verify = fault.alias
    ? {
        ...LOOK,
        text: 'Check that the entry is gone.',
        command: `aliases=$(kubectl get ${WORKLOAD} -o 'jsonpath={..hostAliases}') && ! printf %s "$aliases" | grep -F {{host|json}}`,
      }
    : {
        ...LOOK,
        text: "Check that it uses the cluster's DNS. Then check that its log has no new errors.",
        command: `kubectl get ${WORKLOAD} -o 'jsonpath={.spec..dnsPolicy}' | grep -xF {{policy}}`,
        values: { policy: textAt(fault.patch, 'dnsPolicy') },
      };
  return [
    {
      key: [...serviceKey(app.ref), app.ref.kind, fault.name],
      title: `{{owner}} has ${fault.setting}, so ${fault.alias ? 'it does not reach that Service' : 'DNS does not resolve the names of Services'}`,
      subject: '{{owner}}',
      cause: `{{owner}} has ${fault.setting}. ${fault.effect}{{#needed}} It needs {{needed}}.{{/needed}}${isLive ? '' : ' The setting is taken from a manifest, because describe does not print it.'}`,
      values: {
        ...workloadValues(app.ref),
        ...fault.values,
        needed: call && `${call.setting.host} (${call.setting.setting})`,
      },
      ...judgedBy(harm),
      confidence: isLive && harm?.isProven && !fault.isDoubtful ? 'confirmed' : 'likely',
      about: [app.ref, ...sufferersOf(harm)],

      evidence: [
        bundle.cite(source, fault.field),
        ...(call ? [bundle.cite(call.setting.source.resource, call.setting.source.field)] : []),
        ...(harm?.evidence ?? []),
      ],
      steps: [look, ...changePodTemplate(app.ref.kind, fault.remedy, isLive ? fault.patch : undefined), verify],
    },
  ];
}

function draftsFor(bundle: BundleView, snapshot: Snapshot, app: App): Draft[] {
  if (app.pods.length === 0) return [];
  const live = [specimenOf(app), app.workload].find((it) => it && !it.partial);
  const source = live ?? snapshot.manifestOf(app.ref);
  const spec = source && podSpecOf(source);
  const faults = spec ? dnsFaultsOf(snapshot, spec, app.ref.namespace) : [];
  return source ? faults.flatMap((it) => draftFor(bundle, snapshot, app, source, it, live !== undefined)) : [];
}

export default {
  id: 'kubernetes/pod-dns-misconfigured',
  title: "A pod's DNS settings prevent it from finding Services",
  description:
    "A workload calls Services by name, but its dnsPolicy, hostNetwork, dnsConfig or hostAliases bypass the cluster's DNS. The steps correct the pod template.",
  severity: 'error',
  explains: ['kubernetes/dns-lookup-failing'],
  analyze: ({ bundle }) =>
    bundle
      .snapshots()
      .flatMap((snapshot) =>
        namespacesOf(snapshot).flatMap((it) => appsIn(snapshot, it).flatMap((app) => draftsFor(bundle, snapshot, app))),
      ),
  source: 'kubernetes/kubernetes pkg/kubelet/network/dns/dns.go',
  examples: DNS_EXAMPLES,
} satisfies Analyzer;
