import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { OwnershipNode } from '../../../../engine/api/index.ts';
import { select, selectText } from '../../../../engine/explore/resources/json-path.ts';
import { podStatus } from '../../../../engine/explore/resources/status.ts';
import { CLUSTER, listOf, object, ownedBy, PASSWORD, POD_LOG } from '../../../support/cluster-dump.ts';
import { openLibrary, pullFailure, RULE } from '../../../support/library.ts';
import { finished } from '../../../support/sliced.ts';

async function open(files: Record<string, string>) {
  const { call, add } = openLibrary();
  const bundle = await add(files);
  const draw = (nodes: OwnershipNode[], indent = ''): string[] =>
    nodes.flatMap(({ kind, name, id, reason, failingBelow, children }) => [
      `${indent}${kind} ${name}${id === null ? '?' : ''} ${failingBelow} ${reason}`.trimEnd(),
      ...draw(children, `${indent} `),
    ]);
  return {
    call,
    bundle,
    tree: async () => draw(await finished(() => call('getOwnership', { bundle }))),
    table: async (kind: string) => {
      const { columns, rows } = await finished(() => call('listResources', { bundle, kind }));
      const texts = rows.map(({ name, cells }) => [
        name,
        ...cells.map((it) => (typeof it === 'string' ? it : it.text)),
      ]);
      return [['Name', ...columns], ...texts];
    },
  };
}

describe('tables', () => {
  it('has the columns of kubectl, failing first', async () => {
    const { call, bundle, table } = await open(CLUSTER);
    expect(await call('listKinds', { bundle })).toContainEqual({ kind: 'Pod', count: 2, failing: 1 });
    expect(await table('Pod')).toEqual([
      ['Name', 'Ready', 'Status', 'Restarts', 'Node', 'Age'],
      ['web-7d9f8-b2c4d', '0/1', 'CrashLoopBackOff', '12', 'worker-1', '2h'],
      ['web-7d9f8-a1b2c', '1/1', 'Running', '0', 'worker-1', '2h'],
    ]);
    expect(await table('constructor')).toEqual([['Name']]);
  });

  it('takes a custom kind’s columns from its CRD, or else from its status', async () => {
    const additionalPrinterColumns = [
      { name: 'Ready', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
      { name: 'Login', jsonPath: '.spec.password' },
    ];
    const status = { phase: 'Pending', conditions: [{ type: 'Ready', status: 'False', reason: 'NoDisk' }] };
    const { table } = await open({
      'all.yaml': listOf(
        object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'caches.example.net', {
          spec: { names: { kind: 'Cache' }, versions: [{ name: 'v1' }, { name: 'v2', additionalPrinterColumns }] },
        }),
        object('example.net/v2', 'Cache', 'hot', { spec: { password: 'hunter2' }, status }),
        object('example.net/v1', 'Queue', 'orders', { status }),
      ),
    });
    expect((await table('Cache'))[1].slice(0, 3)).toEqual(['hot', 'False', '[masked]']);
    expect((await table('Queue'))[1].slice(0, 3)).toEqual(['orders', 'Pending', 'Ready=False (NoDisk)']);
  });

  it('keeps a table’s own columns, and sorts its ages by length of time', async () => {
    const { call, bundle } = await open({
      'out.txt':
        '$ kubectl get deploy\nNAME   READY   UP-TO-DATE   AVAILABLE   AGE\nweb    1/2     2            1           2d3h\n',
    });
    expect(await finished(() => call('listResources', { bundle, kind: 'Deployment' }))).toMatchObject({
      columns: ['Ready', 'Up to date', 'Available', 'Age'],
      rows: [{ cells: ['1/2', '2', '1', { text: '2d3h', order: 51 * 3_600_000 }] }],
    });
  });

  it.each([
    [{ phase: 'Pending', initContainerStatuses: [{ state: { running: {} } }, {}] }, 'Init:0/2'],
    [
      { phase: 'Pending', initContainerStatuses: [{ state: { waiting: { reason: 'ErrImagePull' } } }] },
      'Init:ErrImagePull',
    ],
    [{ phase: 'Failed', reason: 'Evicted' }, 'Evicted'],
    [{ phase: 'Succeeded', containerStatuses: [{ state: { terminated: { reason: 'Completed' } } }] }, 'Completed'],
    [{ phase: 'Running', containerStatuses: [{ state: { terminated: { reason: 'Completed' } } }, {}] }, 'Running'],
  ])('words the status %j as %s', (status, word) => {
    expect(podStatus({ status })).toBe(word);
  });
});

describe('JSONPath', () => {
  const root = {
    a: [
      { n: 'x', v: 1 },
      { n: 'y', v: false },
    ],
    labels: { 'k8s.io/zone': 'b' },
  };
  it.each([
    ['.a[*].n', 'x, y'],
    ['.a[-1:].v', 'false'],
    [".a[?(@.n == 'x')].v", '1'],
    [String.raw`.labels.k8s\.io/zone`, 'b'],
    [".labels['k8s.io/zone']", 'b'],
    ['.labels[?(', ''],
    ['.constructor', ''],
  ])('reads %s', (path, text) => expect(selectText(root, path)).toBe(text));

  it('finds nothing in an empty document, whatever the path', () => {
    const path = fc.string({ unit: fc.constantFrom(...'.[]*?()@="\\a1-'.split('')), minLength: 1 });
    fc.assert(
      fc.property(path, (it) => {
        expect(select({}, it)).toEqual([]);
      }),
      { seed: 6 },
    );
  });
});

describe('detail', () => {
  it('joins a pod with its owners, conditions, events and logs, and masks it', async () => {
    const { call, bundle } = await open(CLUSTER);
    const pod = await call('getResource', { bundle, kind: 'Pod', name: 'web-7d9f8-b2c4d' });
    expect(pod).toMatchObject({
      file: 'bundle/objects.yaml',
      related: [{ kind: 'ReplicaSet' }, { kind: 'Deployment' }, { kind: 'Node', relation: 'node' }],
      remarks: [{ text: 'CrashLoopBackOff' }, { field: 'containerStatuses › app › lastState › terminated' }],
      conditions: [{ type: 'Ready', polarity: 'bad' }],
      events: [{ isWarning: true, count: 3 }],
      logs: [{ file: `bundle/${POD_LOG}`, lines: 600, errors: 12 }],
      copies: [],
    });
    expect(pod?.yaml).toContain('name: DB_PASSWORD');
    expect(JSON.stringify(pod)).not.toContain(PASSWORD);
    expect(await call('getResource', { bundle, kind: 'Pod', name: 'gone' })).toBeNull();
  });

  it('gives a workload its pods’ logs and the diff of its copies', async () => {
    const { call, bundle } = await open(CLUSTER);
    expect(await call('getResource', { bundle, kind: 'Deployment', name: 'web' })).toMatchObject({
      logs: [{ file: `bundle/${POD_LOG}` }],
      copies: [
        { file: 'bundle/earlier/deployments.yaml', fields: [{ field: 'spec.replicas', before: '1', after: '2' }] },
      ],
    });
  });

  it('lists a finding under the resource that it is about, and no other', async () => {
    const { call, bundle } = await open({
      ...CLUSTER,
      [POD_LOG]: pullFailure('harbor.example.net').trimEnd() + ' pod="shop/web-7d9f8-b2c4d"\n',
    });
    const { id } = (await call('getDiagnosis', { bundle })).findings.find(({ rule }) => rule === RULE)!;
    const findingsOf = async (name: string) => (await call('getResource', { bundle, kind: 'Pod', name }))?.findings;
    expect(await findingsOf('web-7d9f8-b2c4d')).toMatchObject([{ id }]);
    expect(await findingsOf('web-7d9f8-a1b2c')).toEqual([]);
  });
});

describe('ownership', () => {
  it('leads from a Deployment to its failing Pod, and from a Cluster to its Node', async () => {
    expect(await (await open(CLUSTER)).tree()).toEqual([
      'Deployment web 2 1 of 2 ready',
      ' ReplicaSet web-7d9f8 1 1 of 2 ready',
      '  Pod web-7d9f8-b2c4d 0 CrashLoopBackOff',
      '  Pod web-7d9f8-a1b2c 0',
      'Cluster retail? 0',
      ' Machine pool-x1 0',
      '  Node worker-1 0',
    ]);
  });

  it('leads from a BOSH deployment to its instances', async () => {
    const table = `Deployment 'cf'\n\nInstance     Process State  AZ  IPs\napi/0a1b     running        z1  10.0.0.5\nrouter/2c3d  failing        z1  10.0.0.6\n\n2 instances\n`;
    expect(await (await open({ 'instances.txt': table })).tree()).toEqual([
      'BoshDeployment cf? 1',
      ' BoshInstance router/2c3d 0 failing',
      ' BoshInstance api/0a1b 0',
    ]);
  });

  it('survives resources that own each other', async () => {
    const pair = [
      ['a', 'b'],
      ['b', 'a'],
    ].map(([name, owner]) => object('v1', 'ConfigMap', name, { metadata: ownedBy('ConfigMap', owner) }));
    expect(await (await open({ 'maps.yaml': listOf(...pair) })).tree()).toEqual(['ConfigMap b 0', ' ConfigMap a 0']);
  });
});
