import {
  isObject,
  keyOf,
  labelOf,
  objectAt,
  refOf,
  valueAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type JsonObject,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { byHand, LOOK } from '../shared/steps.ts';
import { groupBy, workloadValues } from '../shared/workloads.ts';
import { labelledOf, labelsPathOf } from './apps.ts';
import { blockedCalls, type Blocked } from './blocked-calls.ts';
import { POLICY_EXAMPLES } from './examples/callers.ts';
import { complainersIn, COMPLAINTS } from './failed-calls.ts';
import { serviceKey, serviceValues } from './services.ts';
import { judgedBy, listOf, sufferersOf } from './users.ts';

const CITED = 3;
/** A network plugin's own policies may allow what these do not. */
const OTHER_POLICIES = /.NetworkPolicy$/;

const inNamespace = (name: string | undefined): JsonObject => ({
  namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name ?? '' } },
});

const TO_DNS: JsonObject = {
  to: ['kube-system', 'openshift-dns'].map(inNamespace),
  ports: [53, 5353].flatMap((port) => ['UDP', 'TCP'].map((protocol) => ({ protocol, port }))),
};

/** The narrowest rule that lets the call through, where the bundle shows all its parts. */
function ruleFor({ caller, direction, callee }: Blocked): JsonObject | undefined {
  if (!callee) return undefined;
  const other = direction === 'ingress' ? caller : callee.app;
  const podSelector = valueAt(other.workload?.body, 'spec.selector');
  const { number, protocol } = callee.port;
  if (!isObject(podSelector) || !('matchLabels' in podSelector) || !number || !other.ref.namespace) return undefined;
  const peer = { ...inNamespace(other.ref.namespace), podSelector };
  return { [direction === 'ingress' ? 'from' : 'to']: [peer], ports: [{ protocol, port: number }] };
}

/** Policies only add up, so a new one allows the call and leaves the others as their owners wrote them. */
function allowance(blocked: Blocked): JsonObject | undefined {
  const { caller, direction, callee, policies } = blocked;
  const selected = direction === 'ingress' ? callee?.app : caller;
  const podSelector = valueAt(selected?.workload?.body, 'spec.selector');
  const rule = callee ? ruleFor(blocked) : TO_DNS;
  if (!rule || !isObject(podSelector) || !('matchLabels' in podSelector)) return undefined;
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: {
      name: `allow-${caller.ref.name}-to-${callee?.service.name ?? 'dns'}-${direction}`,
      namespace: policies[0]?.namespace ?? '',
    },
    spec: { podSelector, policyTypes: [direction === 'ingress' ? 'Ingress' : 'Egress'], [direction]: [rule] },
  };
}

function stepsFor(blocked: Blocked): StepSource[] {
  const policy = allowance(blocked);
  const text = `If the owner of {{policyLabel}} agrees, add a policy that allows {{direction}} traffic from {{owner}} to ${blocked.callee ? 'the pods of Service {{service}}' : "the cluster's DNS pods, on UDP and TCP port 53 (5353 on OpenShift)"}.`;
  return [
    {
      ...LOOK,
      text: 'Read the policies. A pod that any of them selects is allowed only what one of them lists.',
      command: 'kubectl describe networkpolicies -n {{policyNamespace}}',
    },
    policy
      ? {
          text,
          command: "printf '%s' {{manifest}} | kubectl create -f -",
          values: { manifest: JSON.stringify(policy) },
          runOn: 'cluster',
          risk: 'changes',
        }
      : byHand(text, 'the bundle does not show the selectors or the port that it needs.'),
    { ...LOOK, text: 'After two minutes, read the log of {{owner}}.', expect: 'No new call fails.' },
  ];
}

function draftFor(bundle: BundleView, snapshot: Snapshot, group: [Blocked, ...Blocked[]]): Draft[] {
  const blocked = group.find(({ harm }) => harm.isProven) ?? group[0];
  const { caller, direction, policies, callee, harm } = blocked;
  const [policy] = policies;
  if (!policy) return [];
  const callers = groupBy(group, (it) => [keyOf(it.caller.ref)]).map(([it]) => it.caller.ref);
  const isWhole =
    snapshot.listing('NetworkPolicy', policy.namespace) !== undefined &&
    !snapshot.kinds().some((it) => OTHER_POLICIES.test(it));
  const cited = policies
    .slice(0, CITED)
    .map((it) => bundle.cite(it, direction in objectAt(it.body, 'spec') ? ['spec', direction] : 'spec.podSelector'));
  const ends = [labelledOf(caller), callee?.pod].flatMap((it) => (it ? bundle.cite(it, labelsPathOf(it)) : []));
  const target = callee ? 'Service {{service}}{{#port}} (port {{port}} of its pods){{/port}}' : "the cluster's DNS";
  return [
    {
      key: [...serviceKey(policy), direction, callee ? '' : 'dns'],
      title: `{{policyLabel}} blocks {{direction}} traffic from {{owner}}{{#others}} and {{others}} more{{/others}} to ${target}`,
      subject: '{{policyLabel}}',
      cause: `The pods ${direction === 'ingress' ? 'behind Service {{serviceLabel}}' : 'of {{owner}}'} are selected for {{direction}} by {{policies}}, so they are allowed only what a rule lists. No {{direction}} rule allows traffic from {{callers}} to ${target}, so ${callee ? 'its connections are dropped or refused' : 'no name resolves'}.`,
      values: {
        ...workloadValues(caller.ref),
        ...(callee && serviceValues(callee.service)),
        policy: policy.name,
        policyNamespace: policy.namespace,
        policyLabel: labelOf(policy),
        policies: listOf(policies),
        callers: listOf(callers),
        others: callers.length > 1 ? String(callers.length - 1) : undefined,
        direction,
        port: callee?.port.number?.toString(),
      },
      ...judgedBy(harm),
      confidence: harm.isProven && isWhole ? 'confirmed' : 'likely',
      about: group.flatMap((it) => [it.caller.ref, ...sufferersOf(it.harm)]),
      fault: {
        object: refOf(policy),
        state: `does not allow this ${direction}`,
        evidence: cited[0] ?? bundle.cite(policy),
      },

      evidence: [...cited, ...ends, ...harm.evidence],
      steps: stepsFor(blocked),
    },
  ];
}

function analyze(context: AnalyzerContext): Draft[] {
  const { bundle } = context;
  return bundle.snapshots().flatMap((snapshot) => {
    if (snapshot.objects('NetworkPolicy').length === 0) return [];
    const blocked = blockedCalls(bundle, snapshot, new Set(complainersIn(context, snapshot)));
    const groups = groupBy(blocked, ({ policies, direction, callee }) => [policies[0]?.id, direction, !callee]);
    return groups.flatMap((group) => draftFor(bundle, snapshot, group));
  });
}

export default {
  id: 'kubernetes/network-policy-blocks-caller',
  title: 'A NetworkPolicy blocks a caller that is failing',
  description:
    "The policies that select a caller or the pods that it calls have no rule for the call, or for the caller's DNS lookups. The steps add a rule.",
  severity: 'error',
  explains: ['kubernetes/dns-lookup-failing'],
  signals: COMPLAINTS,
  analyze,
  source: 'kubernetes/api networking/v1/types.go (NetworkPolicySpec)',
  examples: POLICY_EXAMPLES,
} satisfies Analyzer;
