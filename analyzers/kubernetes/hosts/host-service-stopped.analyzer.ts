import {
  refOf,
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Platform,
  type Severity,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { stoppedServices, type Role, type Service } from './stopped-services.ts';
import { ignoredPods } from './unscheduled.ts';

const CITED = 10;
const EFFECTS: Record<Role, string> = {
  runtime: 'Without its container runtime the node is not ready, and can neither start nor stop a pod.',
  kubelet:
    'Without it the node stops reporting, no pod starts there, and its pods are evicted after five minutes by default.',
  proxy:
    "The node's Service rules are no longer updated, so its pods cannot reach a Service that is new or whose pods have changed.",
  scheduler: 'With no scheduler, new pods get no node and stay Pending.',
  'controller-manager': 'With no controller manager, no pod is created or replaced and no endpoint is updated.',
  'api-server': 'With no API server, nothing in the cluster can be read or changed.',
  etcd: 'The API server works only while more than half of the etcd members run.',
};

const onHost = { runOn: 'node', risk: 'read-only' } as const;
const SUPERVISOR: StepSource = { use: 'ask-supervisor-support', onlyOn: ['supervisor'] };
/** Their crictl is missing, or not on the PATH. */
const NO_CRICTL: Platform[] = ['rke2', 'microk8s', 'talos'];
const TALOS: Platform[] = ['talos'];
const onTalos = { runOn: 'talosctl', risk: 'read-only', onlyOn: TALOS } as const;
const FIX_ON_TALOS: StepSource = {
  ...onTalos,
  text: 'Fix what the log reports in the machine configuration. Talos then starts it again automatically.',
  risk: 'changes',
  byHand: 'its state says only that it stopped, not why.',
};

const UNIT_STEPS: StepSource[] = [
  { ...onHost, text: 'Read why it stopped.', command: 'journalctl -u {{name}} -n 60 --no-pager', notOn: TALOS },
  { ...onTalos, text: 'Read why it stopped.', command: 'talosctl -n {{node}} logs {{name}} --tail 60' },
  {
    ...onHost,
    text: 'Fix what the log reports. If someone stopped it, make sure that their work on this host is finished. Then start it.',
    command: 'systemctl start {{name}}',
    risk: 'changes',
    notOn: ['supervisor', 'talos'],
  },
  SUPERVISOR,
  FIX_ON_TALOS,
  {
    ...onHost,
    text: 'Check that it stays up.',
    command: 'sleep 10 && systemctl is-active {{name}}',
    expect: 'active',
    notOn: TALOS,
  },
  {
    ...onTalos,
    text: 'Check that it is healthy.',
    command: "talosctl -n {{node}} service {{name}} | grep -E '^HEALTH +OK'",
  },
];
const containerSteps = (tool: string): StepSource[] => [
  { ...onHost, text: 'Read why it stopped.', command: `${tool} logs --tail=60 {{id}}`, notOn: NO_CRICTL },
  { use: 'node-container-log', with: { container: 'name' }, onlyOn: NO_CRICTL },
  {
    ...onHost,
    text: 'Fix what the log reports. The kubelet then starts the container again automatically.',
    risk: 'changes',
    byHand: 'the list says only that it stopped, not why.',
    notOn: ['supervisor', 'talos'],
  },
  SUPERVISOR,
  FIX_ON_TALOS,
  { ...onHost, text: 'Check that it runs.', command: `${tool} ps | grep -F -- {{name}}`, notOn: NO_CRICTL },
  { use: 'check-api-ready', onlyOn: NO_CRICTL },
];

function severityOf(role: Role, hasStandIn: boolean): Severity {
  if (role === 'runtime' || role === 'kubelet' || role === 'proxy') return 'error';
  if (hasStandIn) return 'warning';
  return role === 'api-server' || role === 'etcd' ? 'critical' : 'error';
}

function draftFor(bundle: BundleView, snapshot: Snapshot, group: [Service, ...Service[]], running: Service[]): Draft {
  const [{ resource, name, role, node }] = group;
  const { cluster } = snapshot;
  const isUnit = resource.kind === 'Unit';
  const hasFailed = !isUnit || resource.health === 'failing';
  const waiting = role === 'scheduler' ? ignoredPods(snapshot) : [];
  // A cluster whose state was collected has an API server and a quorum somewhere.
  const apiAnswers = (role === 'api-server' || role === 'etcd') && snapshot.objects('Node').length > 0;
  const hasStandIn = waiting.length === 0 && (apiAnswers || running.some((it) => it.role === role));
  const nodes = group.flatMap((it) => (it.node ? refOf({ kind: 'Node', name: it.node, cluster }) : []));
  const evidence = group.slice(0, CITED).map((it) => bundle.cite(it.resource, isUnit ? 'active' : 'state'));
  const where = group.length > 1 ? ' on {{count}} hosts' : '{{#node}} on {{node}}{{/node}}';
  const runsPods = role === 'runtime' || role === 'kubelet' || role === 'proxy';
  const state = [textAt(resource.body, isUnit ? 'active' : 'state'), textAt(resource.body, 'exit')]
    .filter(Boolean)
    .join(', ');
  return {
    key: [cluster ?? '', name, hasFailed ? 'failed' : 'stopped'],
    title: `{{name}} ${hasFailed ? 'has failed and is not running' : 'is stopped'}${where}`,
    subject: `{{name}}${where}`,
    cause: `{{name}} is not running${where} ({{state}}){{#age}}, and has not been for {{age}}{{/age}}. ${EFFECTS[role]}${hasStandIn && !runsPods ? ' Another host still runs it.' : ''}`,
    values: { name, node, state, id: resource.name, count: String(group.length), age: textAt(resource.body, 'age') },
    severity: severityOf(role, hasStandIn),
    confidence: 'confirmed',
    // One that has failed did so for a reason, which its log may tell.
    knowsCause: !hasFailed,
    notRunning: isUnit && hasFailed ? group.map((it) => ({ name, host: it.node })) : [],
    verdict: { state: 'active', reason: 'The host showed this at collection.', backed: true },
    about: runsPods || hasFailed ? [...nodes, ...waiting] : waiting,
    affected: group.length > 1 ? group.map((it) => (it.node ? `Node ${it.node}` : it.resource.file)) : undefined,
    fault: evidence[0] && { object: refOf({ kind: resource.kind, name, cluster }), state, evidence: evidence[0] },
    evidence,
    steps: isUnit ? UNIT_STEPS : containerSteps(evidence[0]?.text.includes(' k8s_') ? 'docker' : 'crictl'),
  };
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  return bundle.snapshots().flatMap((snapshot) => {
    const { stopped, running } = stoppedServices(snapshot);
    const groups = groupBy(stopped, ({ name, resource }) => [name, resource.kind, resource.health]);
    return groups.map((group) => draftFor(bundle, snapshot, group, running));
  });
}

const unit = (name: string, active: string, enabled = 'enabled'): string =>
  `● ${name}.service - A service\n   Loaded: loaded (/lib/systemd/system/${name}.service; ${enabled}; preset: enabled)\n   Active: ${active}\n`;
const DEAD = 'inactive (dead) since Thu 2026-04-02 08:50:00 UTC; 10min ago';
const nodes = (status: string): string =>
  `NAME     STATUS     ROLES    AGE   VERSION\nrack-2   ${status.padEnd(11)}<none>   9d    v1.30.2\n`;
const CONTAINERS =
  'CONTAINER       IMAGE           CREATED         STATE     NAME             ATTEMPT   POD ID          POD\n';
const container = (id: string, state: string): string =>
  `${id}   5c1d2e3f4a5b6   2 minutes ago   ${state.padEnd(10)}kube-apiserver   7         0a1b2c3d4e5f6   kube-apiserver-rack-1\n`;

export default {
  id: 'kubernetes/host-service-stopped',
  title: 'A Kubernetes service on a host is not running',
  description:
    'systemctl, talosctl, crictl or docker shows the kubelet, the container runtime, kube-proxy or a part of the control plane as stopped.',
  severity: 'error',
  symptom: true,
  platforms: ['kubeadm', 'supervisor', 'openshift', 'rke2', 'k3s', 'microk8s', 'talos', 'managed', 'other'],
  explains: [
    'kubernetes/api-server-unreachable',
    'kubernetes/dns-lookup-failing',
    'kubernetes/kubelet-port-unreachable',
    'kubernetes/kubelet-silent',
    'kubernetes/node-not-ready',
    'kubernetes/pleg-unhealthy',
    'kubernetes/pod-ignored-by-scheduler',
    'kubernetes/pod-sandbox-failing',
    'kubernetes/pod-teardown-failing',
    'kubernetes/runtime-down',
    'kubernetes/service-network-unreachable',
  ],
  analyze,
  source: 'systemd/systemd src/systemctl/systemctl-show.c; kubernetes-sigs/cri-tools cmd/crictl/container.go',
  examples: {
    matches: [
      {
        files: {
          'nodes.txt': nodes('NotReady'),
          'rack-2/units.txt': `${unit('kubelet', DEAD)}\n${unit('containerd', DEAD)}`,
        },
        expect: { title: 'containerd is stopped on rack-2', command: 'systemctl start containerd' },
      },
      {
        text: CONTAINERS + container('9f8e7d6c5b4a3', 'Exited'),
        expect: { command: 'crictl logs --tail=60 9f8e7d6c5b4a3' },
      },
    ],
    ignores: [
      { files: { 'nodes.txt': nodes('Ready'), 'rack-2/units.txt': unit('kubelet', DEAD) } },
      `${unit('docker', DEAD)}\n${unit('containerd', 'active (running)')}`,
      unit('kube-proxy', 'inactive (dead)', 'disabled'),
      CONTAINERS + container('1a2b3c4d5e6f7', 'Running') + container('9f8e7d6c5b4a3', 'Exited'),
    ],
  },
} satisfies Analyzer;
