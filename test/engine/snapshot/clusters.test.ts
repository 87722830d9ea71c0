import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clusterConfigExample, defaultConfigExample, errorExample } from '../../../analyzers/tkgi/zones/examples.ts';
import { analyzeFiles } from '../../support/analyze.ts';
import { examineFiles } from '../../support/store.ts';

type Files = Record<string, string>;

const nodes = (...rows: string[]) =>
  `NAME     STATUS     ROLES    AGE   VERSION\n${rows.map((row) => `${row.padEnd(20)}<none>   9d    v1.30.1\n`).join('')}`;
const WELL = nodes('head-1   Ready', 'hand-1   Ready');
const ILL = nodes('head-1   Ready', 'hand-1   NotReady');
const OTHER = nodes('boss-1   Ready', 'crew-1   Ready');
const pods = (name: string, isWell = true) =>
  `${'NAME'.padEnd(Math.max(4, name.length) + 3)}READY   STATUS             RESTARTS   AGE\n${name.padEnd(4) + '   '}${isWell ? '1/1     Running         ' : '0/1     CrashLoopBackOff'}   7          4d\n`;
const object = (kind: string, name: string, uid: string, more = '') =>
  `---\napiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  uid: ${uid}\n${more}`;
const system = (uid: string) => object('Namespace', 'kube-system', uid);
const MACHINE = object('Machine', 'crew-1', 'm1', '  namespace: teams\n').replace('v1', 'cluster.x-k8s.io/v1beta1');
const GENERATED = 'ledger-7d9c5b6f48-x2x7q';

async function split(files: Files) {
  const { store, facts, notices } = await examineFiles(files);
  const held = store.kinds().flatMap(({ kind }) => store.resources(kind).flatMap(({ cluster }) => cluster ?? []));
  expect([...new Set(held)].sort()).toEqual(facts.clusters);
  return facts.clusters.join(' ') + (notices.some(({ code }) => code === 'ambiguous') ? ' ?' : '');
}

describe('tells clusters apart', () => {
  test.each<[string, Files, string]>([
    ['by founding uid', { 'x/a/ns.yaml': system('1'), 'x/b/ns.yaml': system('2') }, 'a b'],
    ['by founding uid in files', { 'dump1.txt': system('1'), 'dump2.txt': system('2') }, 'dump1 dump2'],
    ['by another uid', { 'a/n.yaml': object('Node', 'n', '1'), 'b/n.yaml': object('Node', 'n', '2') }, 'a b ?'],
    ['by health', { 'live/nodes.txt': ILL, 'test/nodes.txt': WELL, 'dev/nodes.txt': WELL }, 'dev live test ?'],
    ['by health in named files', { 'live-nodes.txt': ILL, 'test-nodes.txt': WELL }, 'live test ?'],
    ['by node lists', { 'east/n': `$ kubectl get no\n${WELL}`, 'west/n': `$ kubectl get no\n${OTHER}` }, 'east west'],
    [
      'by pod lists',
      { 'east/p': `$ kubectl get po -n books\n${pods('a-0')}`, 'west/p': `$ kubectl get po -n books\n${pods('b-0')}` },
      'east west ?',
    ],
    [
      'by --context',
      { t: `$ kubectl --context live get no\n${ILL}$ kubectl get no --context=test\n${WELL}` },
      'live test',
    ],
    [
      'by use-context',
      {
        t: `$ kubectl get no\n${ILL}$ kubectl config use-context arn:aws:eks:x:1:cluster/test\nSwitched\n$ kubectl get no\n${WELL}`,
      },
      'current-context test ?',
    ],
    [
      'by kubeconfig',
      {
        t: `$ export KUBECONFIG=/k/live.yaml\n$ kubectl get no\n${ILL}$ kubectl --kubeconfig test.kubeconfig get no\n${WELL}`,
      },
      'live test',
    ],
    [
      'by server',
      {
        'east/info.txt': 'Kubernetes control plane is running at https://10.1.0.1:6443\n',
        'east/nodes.txt': WELL,
        'west/info.txt': 'Kubernetes control plane is running at https://10.2.0.1:6443\n',
        'west/nodes.txt': WELL,
      },
      'east west',
    ],
    ['by role', { 'mgmt/machines.yaml': MACHINE, 'guest/nodes.txt': OTHER }, 'guest mgmt'],
    [
      'though each was collected twice',
      {
        'before/live/n.yaml': system('1'),
        'before/test/n.yaml': system('2'),
        'after/live/n.yaml': system('1'),
        'after/test/n.yaml': system('2'),
      },
      'live test',
    ],
    [
      'though their folders have one name',
      { 'eu/live/nodes.txt': ILL, 'eu/test/nodes.txt': WELL, 'us/live/nodes.txt': WELL, 'us/test/nodes.txt': ILL },
      'live test us/live us/test ?',
    ],
  ])('%s', async (_, files, expected) => expect(await split(files)).toBe(expected));
});

describe('keeps one cluster whole', () => {
  test.each<[string, Files]>([
    ['before and after', { 'before/nodes.txt': ILL, 'after/nodes.txt': WELL }],
    ['on two days', { 'run-2026-01-05/nodes.txt': ILL, 'run-2026-01-06/nodes.txt': WELL }],
    [
      'with a uid in common',
      { 'one/nodes.txt': ILL, 'one/ns.yaml': system('1'), 'two/nodes.txt': WELL, 'two/ns.yaml': system('1') },
    ],
    ['by node', { 'head-1/nodes.txt': ILL, 'hand-1/nodes.txt': WELL }],
    [
      'by API group',
      Object.fromEntries(
        ['config.x.io', 'operator.x.io'].map((group) => [
          `${group}/networks.yaml`,
          object('Network', 'main', group).replace('v1', `${group}/v1`),
        ]),
      ),
    ],
    ['by pool', { 'masters/nodes.txt': WELL, 'workers/nodes.txt': OTHER }],
    ['by form', { 'tables/pods.txt': pods('db-0'), 'wide/pods.txt': pods('db-0', false) }],
    ['by kind', { 'machines/all.yaml': MACHINE, 'workloads/pods.txt': pods('db-0'), 'nodes/all.txt': OTHER }],
    ['in a folder that is named for its guest', { 'guest/capi/machines.yaml': MACHINE, 'guest/nodes.txt': OTHER }],
    ['with one context', { t: `$ kubectl --context live get no\n${ILL}$ kubectl --context live get no\n${WELL}` }],
    [
      'with two contexts that show one pod',
      { t: `$ kubectl --context me get po\n${pods(GENERATED)}$ kubectl --context admin get po\n${pods(GENERATED)}` },
    ],
    ['after a command that failed', { t: `$ kubectl get no\nerror: no\n$ kubectx live\n$ kubectl get no\n${WELL}` }],
  ])('%s', async (_, files) => expect(await split(files)).toBe(''));

  test('by namespace, whose folders place its rows', async () => {
    const { store, facts } = await examineFiles({
      'ns.yaml': object('Namespace', 'books', '1') + object('Namespace', 'tax', '2'),
      'books/pods.txt': pods('db-0', false),
      'tax/pods.txt': pods('db-0'),
    });
    expect(facts.clusters).toEqual([]);
    expect(store.resources('Pod').map(({ namespace, health }) => [namespace, health])).toEqual([
      ['books', 'failing'],
      ['tax', 'healthy'],
    ]);
  });
});

test('listings and logs have their cluster, and files outside have none', async () => {
  const log = 'E0105 10:00:00.000000 1 main.go:1] failed\n';
  const { store } = await examineFiles({
    'live/kubectl_get_nodes.txt': ILL,
    'live/app.log': log,
    'test/kubectl_get_nodes.txt': nodes('head-1   NotReady', 'hand-1   Ready'),
    'test/app.log': log,
    'notes.txt': 'Both were built on Monday.\n',
  });
  expect(store.listings().map(({ cluster }) => cluster)).toEqual(['live', 'test']);
  expect(store.logTable.all().map(({ origin }) => origin.cluster)).toEqual(['live', undefined, 'test']);
});

test('a session is a log of each cluster that it visits', async () => {
  const visit = (context: string) =>
    `$ kubectl config use-context ${context}\n$ kubectl logs db-0\nfailed in ${context}\n`;
  const { store } = await examineFiles({ t: visit('live') + visit('test') });
  const logs = store.logTable.all().filter(({ origin }) => origin.pod);
  expect(logs.map(({ origin }) => origin.cluster)).toEqual(['live', 'test']);
});

test('any number of folders, in any order, keep the failure of one', async () => {
  const folders = Array.from({ length: 30 }, (_, index) => index);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(folders, { minLength: 2 }), async (some) => {
      const files = Object.fromEntries(some.map((it) => [`site${it}/nodes.txt`, it === some[1] ? ILL : WELL]));
      const { store, facts } = await examineFiles(files);
      expect(facts.clusters).toHaveLength(some.length);
      expect(store.resources('Node', { health: 'failing' })).toMatchObject([{ cluster: `site${some[1]}` }]);
    }),
    { seed: 5, numRuns: 8 },
  );
});

test('a healthy cluster does not erase a broken one, and the doubt loses no input', async () => {
  const { findings, bundle } = await analyzeFiles({ 'live/nodes.txt': ILL, 'test/nodes.txt': WELL });
  expect(findings).toMatchObject([
    { rule: 'kubernetes/node-not-ready', state: 'active', about: [{ cluster: 'live' }] },
  ]);
  expect(bundle.complete).toBe(true);
});

describe('Directors', () => {
  const zonesIn = async (files: Files) =>
    (await analyzeFiles(files)).findings
      .filter(({ rule }) => rule.startsWith('tkgi/'))
      .map(({ title, subject }) => `${subject}: ${title}`);
  const asked = (director: string, zones: string[]) =>
    `$ bosh -e ${director} cloud-config\n${defaultConfigExample(zones)}\n`;

  test("one Director's zone does not stand in for another's", async () => {
    const stale = `$ bosh -e north config --type cloud --name ledger\n${clusterConfigExample(['east-c'])}\n`;
    expect(await zonesIn({ t: asked('north', ['east-a']) + stale + asked('south', ['east-c']) })).toEqual([
      'BOSH Director: Availability zone east-c is gone from BOSH but still in use (north)',
    ]);
  });

  test('a finding about no object still names its Director', async () => {
    const stale = `$ bosh -e north config --type cloud --name ledger\n${clusterConfigExample(['East-A'])}\n`;
    expect(await zonesIn({ t: asked('north', ['east-a']) + stale + asked('south', ['East-A']) })).toEqual([
      'BOSH Director: Availability zone East-A is defined as east-a (north)',
    ]);
  });

  test('one Director serves clusters that are held apart', async () => {
    const found = await zonesIn({
      'default.yml': defaultConfigExample(['east-a']),
      'live/ns.yaml': system('1'),
      'live/task.txt': errorExample('East-A'),
      'test/ns.yaml': system('2'),
    });
    expect(found).toEqual([expect.stringContaining('zone East-A is defined as east-a')]);
  });
});
