import type { Analyzer, AnalyzerContext, Draft, LogSource, StepTemplate } from '../../../engine/model/index.ts';
import { eachCluster } from '../../each-cluster.ts';
import { byHand } from '../shared/steps.ts';

const MIN_FAILURES = 2;
/** A log with more lines than this holds something besides the collector's error. */
const MAX_ERROR_LINES = 4;

// None of these fetches a log through the API server, which is what failed.
const STEPS: StepTemplate[] = [
  {
    text: "List the nodes' addresses, which the API server connects to on port 10250.",
    command: 'kubectl get nodes -o wide',
    runOn: 'cluster',
    risk: 'read-only',
  },
  {
    text: 'Try a kubelet from where the API server runs.',
    command: 'curl -ksS --max-time 10 https://{{address}}:10250/healthz',
    runOn: 'control-plane-node',
    notOn: ['talos', 'managed'],
    risk: 'read-only',
    expect:
      '"Unauthorized" shows that the path is open. A timeout is a firewall or route; a TLS error is a missing serving certificate.',
  },
  {
    text: 'Look for requests for kubelet serving certificates that nobody approved.',
    command: 'kubectl get csr',
    runOn: 'cluster',
    risk: 'read-only',
    expect: 'None is Pending.',
  },
  {
    text: 'Meanwhile, collect the logs on each node itself.',
    command: '(umask 077; tar czhf pod-logs-"$(hostname)".tgz -C /var/log pods)',
    runOn: 'every-node',
    notOn: ['talos'],
    risk: 'read-only',
  },
  byHand(
    'Open port 10250 from the control plane to the nodes, or give the kubelets a valid serving certificate.',
    'the fix depends on what these checks show.',
    'network',
  ),
  {
    text: 'Once the path is fixed, check that the API server reaches the kubelet.',
    command: 'kubectl get --raw /api/v1/nodes/{{node}}/proxy/healthz',
    runOn: 'cluster',
    risk: 'read-only',
    expect: 'ok',
  },
];

function analyze({ bundle, hitGroups }: AnalyzerContext): Draft[] {
  const failures = hitGroups('notFetched');
  const failed = new Set(failures.flatMap(({ spans }) => [...spans.keys()]));
  const holdsOutput = (log: LogSource): boolean => !failed.has(log.id) || log.endLine - log.line >= MAX_ERROR_LINES;
  const isFromApi = ({ origin, file }: LogSource): boolean =>
    origin.pod !== undefined && !/(?:^|\/)var\/log\//.test(file);
  const podLogs = bundle.logs().filter(isFromApi);
  const count = failures.reduce((sum, it) => sum + it.count, 0);
  const [first] = failures;
  if (!first || count < MIN_FAILURES || failed.size < MIN_FAILURES || podLogs.some(holdsOutput)) return [];
  return [
    {
      key: [],
      title: 'No pod log could be collected: the API server cannot get them from the kubelets{{#why}}: {{why}}{{/why}}',
      subject: 'Pod logs',
      cause:
        'All {{count}} requests for a log failed, so the bundle has none and whatever they would show was not checked. The API server fetches logs from each kubelet on port 10250: a firewall, a wrong node address, or a missing, expired or untrusted certificate on that path stops it. kubectl exec and port-forward fail the same way. The collector got this error: {{error}}',
      values: {
        count: String(count),
        error: first.best.message.text,
        why: first.best.values.why,
        address: first.best.values.address,
        node: first.best.values['origin.node'],
      },
      confidence: 'likely',
      verdict: { state: 'active', reason: 'It happened while the bundle was collected.', backed: false },
      about: [],
      // The collector wrote these lines, so they say nothing of the pods in whose logs they stand.
      evidence: failures
        .flatMap(({ best, hits }) => [best, ...hits.slice(0, 3)])
        .map(({ message }) => bundle.quote(message)),
      seen: { count, firstTime: first.firstTime, lastTime: first.lastTime },
      steps: STEPS,
    },
  ];
}

const dumped = (pod: string, log: string): string =>
  `==== START logs for container app of pod shop/${pod} ====\n${log}\n==== END logs for container app of pod shop/${pod} ====\n`;
const refused = (pod: string): string =>
  dumped(
    pod,
    `Request log error: Get "https://192.0.2.21:10250/containerLogs/shop/${pod}/app": dial tcp 192.0.2.21:10250: i/o timeout`,
  );

export default {
  id: 'kubernetes/logs-not-collected',
  title: 'No pod log could be collected',
  description:
    'Every request for a log failed, so the API server cannot reach the kubelets. The steps test that path and collect logs on the nodes instead.',
  severity: 'error',
  priority: 10,
  signals: {
    notFetched: {
      match: [
        {
          any: ['Request log error:', 'Create log request error:', 'containerLogs', 'failed to get log stream'],
          unless: [
            'is waiting to start',
            'previous terminated container',
            'not found',
            'the server rejected our request',
            'is forbidden: User',
          ],
          pattern: '(?i)error|failed',
          capture: [
            String.raw`https://(?<address>[\w.-]+):10250/`,
            String.raw`/containerLogs/[^\s"]*": (?:tls: failed to verify certificate: )?(?<why>[^\n"\\]{1,110})`,
          ],
          in: ['log'],
        },
      ],
      about: 'none',
      role: 'context',
    },
  },
  analyze: eachCluster('Pod', analyze),
  source: 'kubernetes/kubectl pkg/cmd/clusterinfo/clusterinfo_dump.go',
  examples: {
    matches: [
      {
        text: refused('till-0') + refused('till-1'),
        expect: {
          address: 'https://192.0.2.21:10250/healthz',
          title: 'kubelets: dial tcp 192.0.2.21:10250: i/o timeout',
        },
      },
    ],
    ignores: [refused('till-0') + refused('till-1') + dumped('web-0', 'listening')],
  },
} satisfies Analyzer;
