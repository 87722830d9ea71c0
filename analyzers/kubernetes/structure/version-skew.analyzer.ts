import {
  textAt,
  type Analyzer,
  type AnalyzerContext,
  type BundleView,
  type Draft,
  type Evidence,
  type Resource,
  type StepTemplate,
} from '../../../engine/model/index.ts';

const KUBELET_VERSION = 'status.nodeInfo.kubeletVersion';
const CITED = 10;

interface Versioned {
  resource: Resource;
  version: string;
  minor: number;
  cite: () => Evidence;
}

const inCluster = { runOn: 'cluster', risk: 'read-only' } as const;
const LIST = 'kubectl version && kubectl get nodes';
const stepsFor = (isNewer: boolean): StepTemplate[] => [
  { ...inCluster, text: 'Confirm the versions.', command: LIST },
  {
    text: isNewer
      ? 'Upgrade the control plane, one minor version at a time, or rebuild these nodes on its version. Either restarts or replaces nodes.'
      : 'Upgrade these nodes before the control plane is upgraded further. Each is drained and then restarted or replaced.',
    byHand: 'each platform has its own upgrade procedure.',
    runOn: 'platform',
    risk: 'disruptive',
  },
  {
    ...inCluster,
    text: 'Check the versions again.',
    command: `server=$(kubectl version -o json | jq -er '.serverVersion.gitVersion | split(".")[1]') && kubectl get nodes -o json | jq -en --argjson server "$server" 'input | all(.items[]; $server - (.status.nodeInfo.kubeletVersion | split(".")[1] | tonumber) | . >= 0 and . <= (if $server >= 28 then 3 else 2 end))'`,
    expect: 'No node is newer than the server, or more than {{allowed}} minor versions older.',
  },
];

function versioned(bundle: BundleView, resource: Resource, field: string): Versioned[] {
  const [version, minor] =
    /\bv1\.(\d+)\.\d+/.exec(
      textAt(resource.body, field)
        ?.split(':')
        .find((part) => part.startsWith('v1.')) ?? '',
    ) ?? [];
  return version ? [{ resource, version, minor: Number(minor), cite: () => bundle.cite(resource, field) }] : [];
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const kubelets = bundle.resources('Node').flatMap((node) => versioned(bundle, node, KUBELET_VERSION));
  const servers = bundle
    .resources('Pod', { namespace: 'kube-system' })
    .filter(({ name }) => name.startsWith('kube-apiserver-'))
    .flatMap((pod) => versioned(bundle, pod, 'spec.containers.0.image'));
  // Without the API server's pods, the kubelets of the control plane stand in for it.
  const standIns = kubelets.filter(({ resource }) =>
    /node-role\.kubernetes\.io\/(?:control-plane|master)|"ROLES":"[^"]*(?:control-plane|master)/.test(
      JSON.stringify(resource.body),
    ),
  );

  return [...new Set(kubelets.map(({ resource }) => resource.cluster))].flatMap((cluster) => {
    const here = (it: Versioned): boolean => it.resource.cluster === cluster;
    const isProved = servers.some(here);
    const [server] = (isProved ? servers : standIns).filter(here).sort((a, b) => b.minor - a.minor);
    if (!server) return [];
    const allowed = server.minor >= 28 ? 3 : 2;
    // Two clusters that the bundle does not hold apart would look skewed, but never within one listing.
    const isOneCluster =
      new Set(kubelets.filter(here).map(({ resource }) => resource.file.replace(/[^/]*$/, ''))).size === 1;
    return [true, false].flatMap((isNewer): Draft[] => {
      const nodes = kubelets.filter(
        (it) => here(it) && (isNewer ? it.minor > server.minor : server.minor - it.minor > allowed),
      );
      const [first] = nodes;
      if (!first) return [];
      return [
        {
          key: [cluster ?? '', String(isNewer)],
          title: `The kubelet on {{nodes}} is ${isNewer ? 'newer than' : 'too far behind'} the control plane`,
          subject: '{{nodes}}',
          cause:
            'The kubelet on {{node}} is {{kubelet}} and the control plane is {{server}}. Kubernetes supports a kubelet that is no newer than the API server and at most {{allowed}} minor versions older. Outside that version skew, either side may use fields and APIs that the other does not know.',
          values: {
            nodes: nodes.length > 1 ? `${nodes.length} nodes` : `node ${first.resource.name}`,
            node: first.resource.name,
            kubelet: first.version,
            server: server.version,
            allowed: String(allowed),
          },
          confidence: !isOneCluster ? 'possible' : isProved ? 'confirmed' : 'likely',
          verdict: { state: 'active', reason: 'The nodes report these versions.', backed: false },
          about: nodes.map(({ resource }) => resource),
          evidence: [server, ...nodes.slice(0, CITED)].map(({ cite }) => cite()),
          steps: stepsFor(isNewer),
        },
      ];
    });
  });
}

const example = (worker: string): string =>
  `NAME    STATUS   ROLES           AGE   VERSION\nhead-1  Ready    control-plane   90d   v1.30.4\nhand-1  Ready    <none>          90d   ${worker}\n`;

export default {
  id: 'kubernetes/version-skew',
  title: 'A kubelet is outside the supported version skew',
  description:
    'A kubelet is newer than the API server, or more than three minor versions older (two before 1.28). Bring the nodes and the control plane to matching versions.',
  severity: 'warning',
  analyze,
  needs: [{ kind: 'Node', missing: 'Nodes', collect: 'kubectl get nodes -o yaml > nodes.yaml' }],
  source: 'kubernetes/website content/en/releases/version-skew-policy.md',
  references: [
    { title: 'Kubernetes: Version Skew Policy', url: 'https://kubernetes.io/releases/version-skew-policy/' },
  ],
  examples: {
    matches: [
      { text: example('v1.31.0'), expect: { title: 'hand-1 is newer' } },
      { text: example('v1.26.9+vmware.1'), expect: { title: 'too far behind' } },
    ],
    ignores: [example('v1.27.2')],
  },
} satisfies Analyzer;
