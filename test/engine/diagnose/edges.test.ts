import { expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { event, list, meta, node, NODES, NOW, pod, service, statefulSet } from '../../support/cluster.ts';
import { analyzeWith, atMinute } from '../../support/rules.ts';

async function rootsOf(files: Record<string, string>) {
  const { findings } = await analyzeFiles({ NODES, ...files });
  return findings.filter(({ state, causedBy }) => state === 'active' && !causedBy);
}
const titlesOf = async (files: Record<string, string>) => (await rootsOf(files)).map(({ title }) => title);

test('faults that share a node and a log stay apart', async () => {
  const line = (app: string, error: string) =>
    `${atMinute(NOW)} "Error syncing pod" err="${error}" pod="ns/${app}-0"\n`;
  const roots = await rootsOf({
    pods: list('Pod', pod('press', 'crashing'), pod('lathe', 'crashing')),
    'nodes/n1/kubelet.log':
      line('press', 'unable to start container process: exec: \\"stamp\\": executable file not found in $PATH') +
      line('lathe', 'CrashLoopBackOff'),
  });
  expect(roots.map(({ rule }) => rule)).toEqual(['kubernetes/command-not-found', 'kubernetes/container-crash-looping']);
  expect(roots[1].title).toBe('lathe keeps crashing');
});

test("a node's fault explains its pods only when it is not ready", async () => {
  const rootsWith = async (ready: boolean) => {
    const pressed = node('n1', ready);
    pressed.status.conditions.push({ ...pressed.status.conditions[0], type: 'DiskPressure', status: 'True' });
    return (await rootsOf({ NODES: list('Node', pressed), pods: list('Pod', pod('press', 'crashing')) })).map(
      ({ rule }) => rule,
    );
  };
  expect(await rootsWith(true)).toContain('kubernetes/container-crash-looping');
  expect(await rootsWith(false)).not.toContain('kubernetes/container-crash-looping');
});

const DEPENDENT = {
  pods: list('Pod', pod('store', 'crashing'), pod('press', 'crashing')),
  sets: list('StatefulSet', statefulSet('store', 0), statefulSet('press', 0)),
  services: list('Service', service('store')),
  'ns/store-0/main.log': 'FATAL: page 7 of the ledger is torn\n',
};

test('a crash leads on to the dependency that its error names, and the chain shows the way', async () => {
  const [root, ...others] = await rootsOf({
    ...DEPENDENT,
    'ns/press-0/main.log': 'fatal: store:5432 does not answer\n',
  });
  expect([root.title, others]).toEqual(['store keeps crashing: page 7 of the ledger is torn', []]);
  expect(root.chain.map(({ relation, object, state }) => `${relation} ${object}: ${state}`)).toEqual([
    'null Pod ns/store-0: CrashLoopBackOff',
    'selects Service ns/store: No ready pod',
    'calls Pod ns/press-0: CrashLoopBackOff',
    'owns StatefulSet ns/press: 0 of 1 ready',
  ]);
  expect(root.chain[0].evidence).toMatchObject({ file: 'pods', text: '"reason": "CrashLoopBackOff"' });
});

test('a failed connection that names no address leads on to what the pod is set to call', async () => {
  const containers = [{ name: 'main', env: [{ name: 'DB_HOST', value: 'store' }] }];
  const pods = list('Pod', pod('store', 'crashing'), pod('press', 'crashing', { containers }));
  const titlesFor = (log: string) => titlesOf({ ...DEPENDENT, pods, 'ns/press-0/main.log': log });
  expect(await titlesFor('java.net.ConnectException: Connection refused\n')).toHaveLength(1);
  expect(await titlesFor('fatal: no die is fitted\n')).toHaveLength(2);
});

test('a crash whose error names no dependency is its own root', async () => {
  expect(await titlesOf({ ...DEPENDENT, 'ns/press-0/main.log': 'fatal: no die is fitted\n' })).toHaveLength(2);
});

test.each([
  [
    'Java',
    'Exception in thread "main" java.lang.IllegalStateException: cannot start\n\tat a.B.c(B.java:1)\nCaused by: java.io.FileNotFoundException: die.conf\n\tat a.B.d(B.java:2)\n\t... 4 more\n',
    'FileNotFoundException: die.conf',
  ],
  [
    'Python',
    'ERROR start failed\nTraceback (most recent call last):\n  File "a.py", line 1, in <module>\n    load()\nKeyError: \'DIE\'\n',
    "KeyError: 'DIE'",
  ],
  [
    'Go',
    `panic: no die is fitted\n\ngoroutine 1 [running]:\n${'main.failed()\n\t/src/error.go:9 +0x1d\n'.repeat(40)}`,
    'no die is fitted',
  ],
  ['a farewell', 'Fatal error: die.conf is locked\nFatal error, see the logs. Exiting.\n', 'die.conf is locked'],
])('a crash loop says why, from %s', async (_, log, reason) => {
  const files = { pods: list('Pod', pod('press', 'crashing')), sets: list('StatefulSet', statefulSet('press', 0)) };
  expect(await titlesOf({ ...files, 'logs/press.log': log })).toEqual([`press keeps crashing: ${reason}`]);
});

test('a stopped kubelet is the one root of all that follows from it', async () => {
  const roots = await rootsOf({
    NODES: list('Node', node('n1', false), node('n2')),
    pods: list('Pod', pod('press', 'unready')),
    sets: list('StatefulSet', statefulSet('press', 0)),
    'nodes/n1/status.txt':
      '○ kubelet.service\n  Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)\n  Active: inactive (dead)\n',
  });
  expect(roots.map(({ title }) => title)).toEqual(['kubelet is stopped on n1']);
  expect(roots[0].chain.map(({ object }) => object)).toEqual([
    'Unit kubelet',
    'Node n1',
    'Pod ns/press-0',
    'StatefulSet ns/press',
  ]);
});

test('a component is down because of what keeps its pods from running', async () => {
  const rules = [
    { id: 'test/no-network', down: 'cni', match: [{ all: 'network is missing' }] },
    { id: 'test/jammed', match: [{ all: 'widget jammed badly' }] },
  ];
  const rootsWith = async (daemonSet: string) => {
    const events = list(
      'Event',
      event('Node/n1', 'network is missing'),
      event(`DaemonSet/${daemonSet}`, 'widget jammed badly'),
    );
    const { findings } = await analyzeWith(rules, { nodes: list('Node', node('n1', false)), events });
    return findings.filter(({ causedBy }) => !causedBy).map(({ rule }) => rule);
  };
  expect(await rootsWith('calico-node')).toEqual(['test/jammed']);
  expect(await rootsWith('log-shipper')).toEqual(['test/no-network', 'test/jammed']);
});

test('a condition that a rule knows is not reported a second time', async () => {
  const message =
    'unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)';
  const status = {
    conditions: [{ type: 'ScalingActive', status: 'False', reason: 'FailedGetResourceMetric', message }],
  };
  const { findings } = await analyzeFiles({
    hpa: list('HorizontalPodAutoscaler', { metadata: meta('press'), status }),
  });
  expect(findings.map(({ rule }) => rule)).toEqual(['kubernetes/metrics-api-unavailable']);
});

test('a cause of present harm ranks above a surer one that harms nothing', async () => {
  const rules = [
    { id: 'test/a-loud', confidence: 'confirmed', about: 'none', match: [{ all: 'valve is leaking' }] },
    { id: 'test/harmful', match: [{ all: 'widget jammed badly' }] },
  ];
  const log = `valve is leaking\n"widget jammed badly" pod="ns/press-0"\n`;
  const { findings } = await analyzeWith(rules, { pods: list('Pod', pod('press', 'unready')), log });
  expect(findings.map(({ rule }) => rule)).toEqual(['test/harmful', 'test/a-loud']);
});

test('no list is cut: one cause names every object, and a surplus of findings is counted', async () => {
  const log = Array.from({ length: 1300 }, (_, at) => `${atMinute(1)} "widget jammed badly" pod="ns/p${at}"\n`).join(
    '',
  );
  const rule = { subject: '{{Pod.name}}', match: [{ all: 'widget jammed badly' }] };
  const [whole] = (await analyzeWith([rule], { log })).findings;
  expect([whole.affected.length, whole.occurrences]).toEqual([1300, 1300]);

  const { findings } = await analyzeWith([{ ...rule, key: ['Pod.name'] }], { log });
  expect(findings.filter(({ title }) => title === 'It fails')).toHaveLength(50);
  expect(findings.find(({ title }) => title === 'It fails, and 1249 more like it').affected).toHaveLength(1250);
});

test('gathered symptoms are counted exactly, however many they are', async () => {
  const pods = list('Pod', ...Array.from({ length: 70 }, (_, at) => pod(`app${at}`, 'unready')));
  const { findings } = await analyzeFiles({ nodes: list('Node', node('n1', false)), pods });
  expect(findings.map(({ title }) => title.replace(/app\d+/, 'app'))).toEqual([
    'Node n1 is not ready',
    'Pod app-0 is not ready, and 69 more like it',
  ]);
});

test('a finding in one of two clusters says which', async () => {
  const files = (name: string, state: 'ready' | 'crashing') => ({
    [`${name}/nodes.txt`]: list('Node', node(`${name}-1`)),
    [`${name}/pods.txt`]: list('Pod', pod('press', state, { nodeName: `${name}-1` })),
  });
  const [first] = (await analyzeFiles({ ...files('east', 'crashing'), ...files('west', 'ready') })).findings;
  expect([first.title, first.steps[0].runOn]).toEqual(['press keeps crashing (east)', 'cluster east']);
});

test('a probe that another replica passes is not blamed', async () => {
  const containers = [{ name: 'main', ports: [{ containerPort: 80 }], readinessProbe: { httpGet: { port: 81 } } }];
  const twin = pod('press', 'ready', { containers });
  twin.metadata.name = 'press-1';
  const titlesWith = (...others: object[]) =>
    titlesOf({
      pods: list('Pod', pod('press', 'unready', { containers }), ...others),
      events: list('Event', {
        ...event('Pod/press-0', 'Readiness probe failed: connection refused'),
        reason: 'Unhealthy',
      }),
    });
  expect(await titlesWith()).toEqual(['The readiness probe of press uses port 81, but the container declares 80']);
  expect(await titlesWith(twin)).toEqual(['The readiness probe of pod press-0 fails']);
});

test('an object that once had a failure is not put down to it later', async () => {
  const events = list(
    'Event',
    event('Pod/press-0', 'widget jammed badly'),
    event('Pod/lathe-0', 'widget jammed badly', 5),
  );
  const rules = [
    { id: 'test/jammed', match: [{ all: 'widget jammed badly' }] },
    { id: 'test/unready', symptom: true, key: ['Pod.name'], resources: [{ kind: 'Pod', failing: true, when: 'true' }] },
  ];
  const { findings } = await analyzeWith(rules, {
    NODES,
    events,
    pods: list('Pod', pod('press', 'unready'), pod('lathe', 'unready')),
  });
  expect(findings.filter(({ causedBy }) => !causedBy).map(({ about }) => about[0].name)).toEqual([
    'press-0',
    'lathe-0',
  ]);
});
