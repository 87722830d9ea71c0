import { expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { event, list, meta, node, NODES, NOW, pod, statefulSet } from '../../support/cluster.ts';
import { analyzeWith, atMinute, logOf } from '../../support/rules.ts';

const JAMMED = { confidence: 'confirmed', match: [{ all: 'widget jammed badly' }] };
const NOT_FOUND = 'widget jammed badly: serviceaccount "oiler" not found';
const FILLER = { 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c' };

async function findingOf(files: Record<string, string>, rule: object = {}) {
  const { findings } = await analyzeWith([{ ...JAMMED, ...rule }], { 'nodes.txt': NODES, ...FILLER, ...files });
  expect(findings).toHaveLength(1);
  return findings[0];
}

test('a missing thing that is listed ends the finding, and the reason cites its line', async () => {
  const events = list('Event', event('ReplicaSet/press', NOT_FOUND));
  const created = { creationTimestamp: atMinute(NOW - 1) };
  expect(
    await findingOf({ events, accounts: list('ServiceAccount', { metadata: meta('oiler', created) }) }),
  ).toMatchObject({
    state: 'resolved',
    stateReason: 'ServiceAccount ns/oiler exists now.',
    stateEvidence: { file: 'accounts', text: '"name": "oiler",' },
  });
});

test('only a list without it confirms that a thing is missing', async () => {
  const events = list('Event', event('ReplicaSet/press', NOT_FOUND));
  expect(await findingOf({ events })).toMatchObject({ state: 'active', confidence: 'likely' });
  expect(await findingOf({ events, accounts: list('ServiceAccount') })).toMatchObject({
    state: 'active',
    confidence: 'confirmed',
    stateEvidence: { file: 'accounts' },
  });
});

test('a namesake in another namespace, or a manifest, ends nothing', async () => {
  const events = list('Event', event('ReplicaSet/press', NOT_FOUND));
  const elsewhere = JSON.stringify({ kind: 'ServiceAccount', metadata: meta('oiler', { namespace: 'other' }) });
  const manifest = 'apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: oiler, namespace: ns }\n';
  expect((await findingOf({ events, elsewhere })).state).toBe('active');
  expect((await findingOf({ events, 'oiler.yaml': manifest })).state).toBe('active');
});

test('a failure that came back long after the thing was made stays active', async () => {
  const events = list('Event', event('ReplicaSet/press', NOT_FOUND));
  expect((await findingOf({ events, accounts: list('ServiceAccount', { metadata: meta('oiler') }) })).state).toBe(
    'active',
  );
});

test('the ages in a table are times', async () => {
  const table = (age: string) =>
    `LAST SEEN   TYPE      REASON   OBJECT      MESSAGE\n${age.padEnd(12)}Warning   Jam      press/one   widget jammed badly\n`;
  expect(await findingOf({ events: table('2m') })).toMatchObject({ state: 'active', lastSeen: atMinute(NOW - 2) });
  expect(await findingOf({ events: table('50m') })).toMatchObject({ state: 'resolved', lastSeen: atMinute(NOW - 50) });
});

test('an empty list shows that a pod is gone', async () => {
  const events = list('Event', event('Pod/press-0', 'widget jammed badly'));
  expect((await findingOf({ events })).state).toBe('active');
  expect((await findingOf({ events, pods: list('Pod') })).stateReason).toBe('Pod ns/press-0 no longer exists.');
});

test('a webhook that no configuration has is over', async () => {
  const events = list('Event', event('Job/press', 'widget jammed badly: failed calling webhook "guard.example.com"'));
  const configured = (name: string) => ({
    events,
    mutating: list('MutatingWebhookConfiguration'),
    validating: list('ValidatingWebhookConfiguration', {
      apiVersion: 'admissionregistration.k8s.io/v1',
      metadata: { name: 'hooks', uid: '1' },
      webhooks: [{ name }],
    }),
  });
  expect((await findingOf(configured('guard.example.com'))).state).toBe('active');
  expect((await findingOf(configured('other.example.com'))).state).toBe('resolved');
});

test('a component is not down where the state shows it to work', async () => {
  const files = { pods: list('Pod', pod('press', 'ready')), 'ns/press-0/main.log': 'widget jammed badly\n'.repeat(20) };
  expect((await findingOf(files)).state).toBe('active');
  expect((await findingOf(files, { down: 'etcd' })).stateReason).toContain('The API server answered');

  const kubelet = { 'nodes/n1/kubelet.log': `${atMinute(NOW - 2)} widget jammed badly\n` };
  expect((await findingOf(kubelet, { down: 'cni' })).stateReason).toBe('Node n1 is Ready now.');
  const unready = { ...kubelet, 'nodes.txt': list('Node', node('n1', false)) };
  expect((await findingOf(unready, { down: 'cni' })).state).toBe('active');
});

test('a line that names no object ends with the same failure of an object that is now well', async () => {
  const files = {
    events: list('Event', event('StatefulSet/press', 'widget jammed badly')),
    sets: list('StatefulSet', statefulSet('press', 1)),
  };
  const logAt = (minute: number) => ({ ...files, 'app.log': `${atMinute(minute)} widget jammed badly\n` });
  expect((await findingOf(logAt(NOW - 1))).state).toBe('resolved');
  expect((await findingOf(logAt(NOW))).state).toBe('active');
});

test('the symptom of a cause that is over does not become an active root', async () => {
  const rules = [
    { ...JAMMED, id: 'test/cause' },
    { id: 'test/symptom', symptom: true, match: [{ all: 'press has stalled' }] },
  ];
  const { findings } = await analyzeWith(rules, {
    NODES,
    events: list('Event', event('Job/press', NOT_FOUND), event('Job/press', 'press has stalled', NOW - 2)),
    accounts: list('ServiceAccount', { metadata: meta('oiler', { creationTimestamp: atMinute(NOW) }) }),
  });
  expect(findings.map(({ state }) => state)).toEqual(['resolved', 'resolved']);
});

test('a fallback or a symptom is never confirmed, and a paste may be', async () => {
  const confidenceOf = async (rule: object) =>
    (await analyzeWith([{ ...JAMMED, ...rule }], { paste: 'widget jammed badly' })).findings[0].confidence;
  expect(await Promise.all([{}, { fallback: true }, { symptom: true }].map(confidenceOf))).toEqual([
    'confirmed',
    'likely',
    'likely',
  ]);
});

test('a failed task is over only when a later one follows', async () => {
  const task = (id: number, text: string, start: string, end: string, state: string) =>
    `Task ${id} | ${start} | ${text}\n\nTask ${id} Started  Wed May  6 ${start} UTC 2026\nTask ${id} Finished Wed May  6 ${end} UTC 2026\nTask ${id} ${state}\n`;
  const failed = task(71, 'Error: widget jammed badly', '08:00:00', '08:40:00', 'error');
  const stateOf = async (text: string) => (await analyzeWith([JAMMED], { text })).findings[0].state;
  expect(await stateOf(failed)).toBe('active');
  expect(await stateOf(failed + task(72, 'Updating', '09:00:00', '09:05:00', 'done'))).toBe('resolved');
});

test('a service that went quiet after a bad start, on a host that ran on for hours, got over it', async () => {
  const stateOf = async (texts: string[]) => {
    const files = {
      'host/containerd.log': logOf(texts.length, (at) => texts[at]),
      'host/kubelet.log': logOf(150, () => 'fine'),
    };
    return (await analyzeWith([JAMMED], files)).findings[0].state;
  };
  expect(await stateOf(['widget jammed badly', 'started'])).toBe('resolved');
  expect(await stateOf(['started', 'widget jammed badly'])).toBe('active');
});

test('times beat line order in a log that runs newest first', async () => {
  const log = `${atMinute(9)} ERROR widget jammed badly\n${atMinute(8)} ERROR odd\n${atMinute(2)} ERROR odd\n${atMinute(1)} widget turns again\n`;
  const { findings, unexplained } = await analyzeWith([{ ...JAMMED, clearedBy: [{ all: 'widget turns again' }] }], {
    log,
  });
  expect(findings[0].state).toBe('active');
  expect(unexplained[0]).toMatchObject({ firstSeen: atMinute(2), lastSeen: atMinute(8) });
});

test("a collector's own pod is no finding", async () => {
  const rulesFor = async (labels: object) =>
    (await analyzeFiles({ NODES, pods: list('Pod', pod('probe', 'crashing', {}, labels)) })).findings.map(
      ({ rule }) => rule,
    );
  expect(await rulesFor({})).toContain('kubernetes/container-crash-looping');
  expect(await rulesFor({ 'troubleshoot-role': 'run-collector' })).toEqual([]);
});

test.each([
  ['MachineDeploymentsUpgradeDeferred', []],
  ['ReconcileFailed', ['kubernetes/condition-failing']],
])('a Cluster API condition with no severity and the reason %s', async (reason, rules) => {
  const status = { conditions: [{ type: 'TopologyReconciled', status: 'False', reason }] };
  const cluster = JSON.stringify({
    apiVersion: 'cluster.x-k8s.io/v1beta2',
    kind: 'Cluster',
    metadata: meta('c'),
    status,
  });
  expect((await analyzeFiles({ cluster })).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("the runtime's list shows that a pod has started after all", async () => {
  const log = 'widget jammed badly err="failed to \\"StartContainer\\" for \\"main\\"" pod="ns/press-0"\n';
  const crictl = (state: string) =>
    `CONTAINER       IMAGE           CREATED         STATE     NAME   ATTEMPT   POD ID          POD\n9f8e7d6c5b4a3   5c1d2e3f4a5b6   2 minutes ago   ${state}   main   0         0a1b2c3d4e5f6   press-0\n`;
  expect((await findingOf({ log, ps: crictl('Running') })).state).toBe('resolved');
  expect((await findingOf({ log, ps: crictl('Created') })).state).toBe('active');
});

test('a healthy program is not expected to repeat a few scattered bursts', async () => {
  const stateOf = async (minutes: number[]) =>
    (
      await findingOf({
        'nodes/n1/app.log': logOf(NOW, (at) => (minutes.includes(at) ? 'widget jammed badly' : 'fine')),
      })
    ).state;
  expect(await stateOf([20, 150, 270])).toBe('resolved');
  expect(await stateOf([90, 150, 210, 270])).toBe('active');
});

test('a steady failure of a healthy pod has stopped if the logs collected with its own go on', async () => {
  const files = {
    pods: list('Pod', pod('press', 'ready'), pod('oven', 'ready')),
    'ns/press-0/main.log': logOf(NOW - 20, () => 'widget jammed badly'),
  };
  const stateWith = async (end: number) =>
    (await findingOf({ ...files, 'ns/oven-0/main.log': logOf(end, () => 'fine') })).state;
  expect(await stateWith(NOW - 20)).toBe('active');
  expect(await stateWith(NOW)).toBe('resolved');
  expect((await findingOf(files, { down: 'api-server' })).state).toBe('resolved');
});

test('a line with no time is placed by the next line that has one', async () => {
  const stateAt = async (minute: number) => {
    const log = logOf(NOW, (at) => (at === minute ? 'it failed\n\nwidget jammed badly' : 'fine'));
    return (await findingOf({ 'nodes/n1/app.log': log })).state;
  };
  expect(await stateAt(NOW - 30)).toBe('resolved');
  expect(await stateAt(NOW - 1)).toBe('active');
});

test('an event about a healthy node does not show that the API server is down', async () => {
  const events = list('Event', event('Node/n1', 'widget jammed badly'));
  expect((await findingOf({ events }, { about: 'none' })).state).toBe('active');
  expect((await findingOf({ events }, { about: 'none', down: 'api-server' })).state).toBe('resolved');
});

test('a namespace is not stuck in its first minutes of terminating', async () => {
  const rulesAt = async (minute: number) => {
    const condition = {
      type: 'NamespaceContentRemaining',
      status: 'True',
      lastTransitionTime: atMinute(minute),
      message: 'Some resources are remaining: pods. has 1 resource instances',
    };
    const namespace = JSON.stringify({
      kind: 'Namespace',
      metadata: { name: 'old' },
      status: { phase: 'Terminating', conditions: [condition] },
    });
    return (await analyzeFiles({ NODES, namespace, ...FILLER })).findings.map(({ rule }) => rule);
  };
  expect([await rulesAt(NOW - 1), await rulesAt(NOW - 30)]).toEqual([[], ['kubernetes/namespace-stuck-terminating']]);
});
