import {
  conditionOf,
  isoTime,
  listAt,
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Condition,
  type Draft,
  type Resource,
  type StepSource,
} from '../../../engine/model/index.ts';
import { byHand, LOOK } from '../shared/steps.ts';

const NAMED_NODES = 5;
const CITED_NODES = 10;

interface DownNode {
  node: Resource;
  ready: Condition;
}

const STEPS: StepSource[] = [
  { ...LOOK, text: "Read the node's conditions and events.", command: 'kubectl describe node {{node}}' },
  {
    use: 'kubelet-status',
    text: 'If the node{{#address}} ({{address}}){{/address}} does not answer, check the machine and its network from the hypervisor.',
  },
  { use: 'runtime-status' },
  { use: 'kubelet-log' },
  { use: 'restart-kubelet', route: 'The kubelet has only stopped or hung' },
  { ...byHand('Fix what the log reports.', 'the fix depends on the cause.'), route: 'The log names a cause' },
  { use: 'await-node-ready' },
];

function draftFor(bundle: BundleView, key: string, down: DownNode[], nodes: readonly Resource[]): Draft[] {
  const [first] = down;
  if (!first) return [];
  const { node, ready } = first;
  const total = nodes.filter(({ cluster }) => cluster === node.cluster).length;
  const isSilent = ready.status === 'Unknown';
  const names = down
    .slice(0, NAMED_NODES)
    .map((it) => it.node.name)
    .join(', ');
  const since = down.flatMap((it) => it.ready.since ?? []).sort((a, b) => a - b)[0] ?? null;
  const explanation = isSilent
    ? 'The kubelet has stopped posting status, so the machine is down, disconnected from the API server, or its kubelet is not running.'
    : '{{#message}}The kubelet reports: {{message}}.{{/message}}{{^message}}The bundle does not say why.{{/message}}';
  return [
    {
      key: [node.cluster ?? '', key],
      title: `${down.length > 1 ? '{{count}} nodes' : 'Node {{node}}'} ${down.length > 1 ? 'are' : 'is'} not ready${isSilent ? ': the kubelet has stopped reporting' : ''}`,
      subject: down.length > 1 ? '{{count}} nodes' : 'Node {{node}}',
      cause: `Not ready{{#since}} since {{since}}{{/since}}: {{names}}. ${explanation} No new pod is scheduled there, and pods that a controller manages are evicted after five minutes by default.`,
      values: {
        node: node.name,
        count: String(down.length),
        names: down.length > NAMED_NODES ? `${names} and ${down.length - NAMED_NODES} more` : names,
        since: isoTime(since)?.replace(/T(\d\d:\d\d).*/, ' $1 UTC'),
        message: ready.message.replace(/\.$/, ''),
        address: textAt(
          listAt(node.body, 'status.addresses').find((it) => textAt(it, 'type') === 'InternalIP'),
          'address',
        ),
      },
      severity: total > 1 && down.length * 2 > total ? 'critical' : 'error',
      confidence: ready.message ? 'confirmed' : 'likely',
      verdict: { state: 'active', reason: "The node's Ready condition says so.", backed: true },
      about: down.map((it) => it.node),
      evidence: down
        .slice(0, CITED_NODES)
        .map((it) => bundle.cite(it.node, [...it.ready.path, it.ready.message ? 'message' : 'status'])),
      seen: { count: down.length, firstTime: since, lastTime: null },
      steps: STEPS,
    },
  ];
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const nodes = bundle.resources('Node', { group: '' });
  const groups = new Map<string, DownNode[]>();
  for (const node of nodes.filter(({ health }) => health === 'failing')) {
    const ready = conditionOf(node.body, 'Ready');
    if (!ready || ready.status === 'True') continue;
    // Nodes that say the same thing are one finding.
    const key = [node.cluster, ready.status, ready.message.replace(/\d+/g, '').slice(0, 40)].join(' ');
    groups.set(key, [...(groups.get(key) ?? []), { node, ready }]);
  }
  return [...groups].flatMap(([key, down]) => draftFor(bundle, key, down, nodes));
}

const table = (status: string): string =>
  `NAME    ${'STATUS'.padEnd(27)}ROLES    AGE   VERSION\nrack-1  ${'Ready'.padEnd(27)}<none>   9d    v1.30.2\nrack-2  ${status.padEnd(27)}<none>   9d    v1.30.2\n`;

export default {
  id: 'kubernetes/node-not-ready',
  title: 'A node is not ready',
  description: "A node's kubelet reports a fault or has stopped reporting. The steps lead to the kubelet's log.",
  severity: 'error',
  symptom: true,
  explains: ['kubernetes/pod-unschedulable'],
  analyze,
  needs: [{ kind: 'Node', missing: 'Nodes', collect: 'kubectl get nodes -o yaml > nodes.yaml' }],
  source: 'kubernetes/kubernetes pkg/controller/nodelifecycle/node_lifecycle_controller.go',
  examples: {
    matches: [
      { text: table('NotReady'), expect: { node: 'node/rack-2' } },
      {
        text: 'apiVersion: v1\nkind: Node\nmetadata: { name: rack-3 }\nstatus:\n  conditions:\n  - { type: Ready, status: Unknown, message: Kubelet stopped posting node status. }\n',
        expect: { title: 'rack-3 is not ready: the kubelet has stopped reporting' },
      },
    ],
    ignores: [table('Ready,SchedulingDisabled')],
  },
} satisfies Analyzer;
