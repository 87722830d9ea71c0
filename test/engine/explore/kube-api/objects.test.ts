import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ageOf } from '../../../../engine/explore/kube-api/columns/cells.ts';
import { fieldsOf } from '../../../../engine/explore/kube-api/protobuf.ts';
import { ApiError } from '../../../../engine/explore/kube-api/request.ts';
import { parseFieldSelector, parseLabelSelector } from '../../../../engine/explore/kube-api/selectors.ts';
import { parseAge } from '../../../../engine/model/index.ts';
import { before, EVENT, listed, live, pod, PODS, served } from './support.ts';

const CRASHING = {
  name: 'app',
  restartCount: 9,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { exitCode: 1, finishedAt: before(3) } },
};
const ended = (name: string, exitCode: number, reason: string) => ({
  name,
  state: { terminated: { exitCode, reason } },
});
const SHOP = {
  'pods.txt': listed('pods -n shop', [
    pod('web', { labels: { app: 'web', tier: 'front' }, status: { containerStatuses: [CRASHING] } }),
    pod('db', { labels: { app: 'db' }, node: 'worker-2' }),
    pod('job', {
      containers: ['app', 'copy'],
      status: { phase: 'Failed', containerStatuses: [ended('app', 0, 'Completed'), ended('copy', 1, 'Error')] },
    }),
  ]),
  'events.txt': listed('events -n shop', [EVENT]),
};

it('prints tables with the ages at collection, and gives objects as they were saved', async () => {
  const { table, ask } = await served(SHOP);
  expect(await table(PODS)).toEqual([
    'Name|Ready|Status|Restarts|Age|IP|Node|Nominated Node|Readiness Gates',
    'db|0/1|Running|0|3h20m|<none>|worker-2|<none>|<none>',
    'job|0/2|Error|0|3h20m|<none>|worker-1|<none>|<none>',
    'web|0/1|CrashLoopBackOff|9 (3m ago)|3h20m|<none>|worker-1|<none>|<none>',
  ]);
  expect(await ask(`${PODS}/db`)).toMatchObject({ warnings: '' });
  expect((await ask(`${PODS}/db`)).json).toEqual(pod('db', { labels: { app: 'db' }, node: 'worker-2' }));
  const other = (await ask('/apis/events.k8s.io/v1/events')).json.items[0];
  expect(other).toMatchObject({ note: EVENT.message, regarding: EVENT.involvedObject, deprecatedCount: 9 });

  const about = '/api/v1/namespaces/shop/events?fieldSelector=involvedObject.name=web,involvedObject.uid=uid-web';
  expect((await ask(about)).json.items).toEqual([EVENT]);
  const [described] = (await ask(about, { command: 'describe' })).json.items;
  expect(Math.round((Date.now() - Date.parse(described.firstTimestamp)) / 60_000)).toBe(30);
  expect(await ask(about, { command: 'events' })).toMatchObject({
    json: { items: [EVENT] },
    warnings: expect.stringContaining('counts ages from today'),
  });
});

it('selects by label and field, in pages', async () => {
  const { names, ask } = await served(SHOP);
  const select = (query: Record<string, string>) => names(`/api/v1/pods?${new URLSearchParams(query)}`);
  expect(await select({ labelSelector: 'app in (web, db),tier!=front' })).toEqual(['db']);
  expect(await select({ labelSelector: '!app' })).toEqual(['job']);
  expect(await select({ labelSelector: 'app=web,app=db' })).toEqual([]);
  expect(await select({ fieldSelector: 'spec.nodeName==worker-1,status.phase!=Failed' })).toEqual(['web']);
  const first = (await ask(`${PODS}?limit=2`)).json;
  const rest = (await ask(`${PODS}?limit=2&continue=${first.metadata.continue}`)).json;
  expect([first.items.length, rest.items[0].metadata.name, rest.metadata.continue]).toEqual([2, 'web', undefined]);
  for (const query of [
    'fieldSelector=status.phaze=x',
    'fieldSelector=x',
    'labelSelector=a in',
    'limit=-1',
    'continue=x',
  ])
    expect([query, (await ask(`${PODS}?${encodeURI(query)}`)).json]).toMatchObject([
      query,
      { kind: 'Status', code: 400 },
    ]);
});

it('keeps a watch open and quiet, after what was asked for', async () => {
  const { open, ask } = await served(SHOP);
  const stream = await open(`${PODS}?watch=true&sendInitialEvents=true&labelSelector=app`, { command: null });
  const events: object[] = [];
  const lines = createInterface(stream.on('error', () => {})).on('error', () => {});
  lines.on('line', (line) => events.push(JSON.parse(line)));
  while (events.length < 3) await once(lines, 'line');
  const { resourceVersion } = (await ask(PODS)).json.metadata;
  expect(events).toMatchObject([
    { type: 'ADDED', object: { metadata: { name: 'db' } } },
    { type: 'ADDED', object: { metadata: { name: 'web' } } },
    {
      type: 'BOOKMARK',
      object: { kind: 'Pod', metadata: { resourceVersion, annotations: { 'k8s.io/initial-events-end': 'true' } } },
    },
  ]);
  expect(await text(await open(`${PODS}?watch=1&resourceVersion=${resourceVersion}&timeoutSeconds=1`))).toBe('');
  expect([events.length, stream.complete]).toEqual([3, false]);
  stream.destroy();
});

it('tells what was not collected from what was not there', async () => {
  const manifest = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'wanted', namespace: 'shop' }, data: {} };
  const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', metadata: { name: 'r', namespace: 'shop' } };
  const { ask, table } = await served({
    ...SHOP,
    'deploy/settings.json': JSON.stringify(manifest),
    'deploy/roles.json': JSON.stringify({ apiVersion: role.apiVersion, kind: 'RoleList', items: [role] }),
    'services.txt': '$ kubectl get services -n shop\nNo resources found in shop namespace.\n',
    'health.txt': listed('cs', [
      {
        apiVersion: 'v1',
        kind: 'ComponentStatus',
        metadata: { name: 'etcd-0' },
        conditions: [{ type: 'Healthy', status: 'True' }],
      },
    ]),
  });
  const warningOf = async (path: string) => (await ask(path)).warnings;
  expect(await warningOf('/api/v1/namespaces/shop/services')).toBe('');
  expect(await warningOf('/api/v1/namespaces/shop/configmaps')).toContain('did not collect configmaps');
  expect(await warningOf('/apis/rbac.authorization.k8s.io/v1/namespaces/shop/roles')).toContain(
    'did not collect roles',
  );
  expect(await warningOf('/api/v1/namespaces/other/pods')).toMatch(
    /did not collect pods in namespace other.*has pods of shop/,
  );
  expect(await warningOf('/api/v1/pods')).toContain('lists all pods only in shop');
  expect((await ask('/api/v1/configmaps', { command: null })).json).toMatchObject({
    code: 403,
    message: /did not collect/,
  });
  expect((await ask(`${PODS}/gone`)).json.message).toBe('pods "gone" not found');
  expect((await ask('/api/v1/namespaces/shop/configmaps/wanted')).json.message).toMatch(
    /may have had it.*only a manifest/,
  );
  expect(await table('/api/v1/namespaces')).toEqual(['Name|Status|Age', 'shop|<unknown>|<unknown>']);
  expect(await table('/api/v1/componentstatuses')).toContain('etcd-0|Healthy||');
  expect(await ask('/version')).toMatchObject({
    json: { gitVersion: 'v0.0.0-unknown' },
    warnings: expect.stringContaining('not show'),
  });
});

it('invents no field for an object that only text shows', async () => {
  const { ask, table, names } = await served({
    'session.txt': `$ kubectl get pods
NAME    READY   STATUS             RESTARTS      AGE
web-0   1/2     CrashLoopBackOff   4 (20s ago)   5m
$ kubectl get deployments -n shop
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    0/1     1            0           5m
$ kubectl get nodes
NAME   STATUS     ROLES           AGE   VERSION
cp-1   NotReady   control-plane   9d    v1.30.2
$ kubectl get events -n shop
LAST SEEN   TYPE      REASON   OBJECT     MESSAGE
2m          Warning   Failed   pod/db-0   Error: no such image
$ kubectl describe pod db-0 -n shop
Name:         db-0
Namespace:    shop
Node:         cp-1/10.0.0.4
Labels:       app=db
Status:       Terminating (lasts 3h)
Containers:
  db:
    Image:          db:1
    State:          Running
    Ready:          True
    Restart Count:  0
Events:
  Type     Reason  Age              From     Message
  ----     ------  ----             ----     -------
  Warning  Failed  2m (x5 over 9m)  kubelet  Error: no such image
`,
  });
  expect((await table('/api/v1/pods')).slice(1)).toEqual([
    'db-0|1/1|Terminating|0|<unknown>|<none>|cp-1|<none>|<unknown>',
    'web-0|1/2|CrashLoopBackOff|4 (20s ago)|5m|<unknown>|<unknown>|<unknown>|<unknown>',
  ]);
  const row = await ask('/api/v1/namespaces/default/pods/web-0');
  expect(row.json).toEqual({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web-0' } });
  expect(row.warnings).toMatch(/not show the namespace.*only a table row of pod web-0, at bundle\/session.txt:3/);
  expect((await ask('/api/v1/nodes/cp-1')).body).not.toMatch(/conditions|labels/);
  expect((await ask(`${PODS}/db-0`)).body).not.toMatch(/uid|Timestamp|terminatingFor|phase|columns/);
  expect((await ask('/version')).json.gitVersion).toBe('v1.30.2');

  expect(await names('/api/v1/pods?labelSelector=app')).toEqual(['db-0']);
  expect((await ask('/api/v1/pods?labelSelector=!app')).warnings).toContain('1 of the pods are left out');
  expect((await table('/api/v1/events')).slice(1)).toEqual([
    '2m|Warning|Failed|pod/db-0||kubelet|Error: no such image|9m|5|<unknown>',
  ]);
  expect((await ask('/api/v1/events')).body).not.toMatch(/Timestamp|"age"/);

  expect((await ask('/api/v1/nodes/cp-1', { command: 'describe' })).json.message).toContain('too little to describe');
  // With no selector, kubectl would print the log of any pod.
  const workload = await ask('/apis/apps/v1/namespaces/shop/deployments/web', { command: 'logs' });
  expect(workload.json.message).toContain('does not show which pods deployment web selects');
});

it('serves custom kinds by their CRD, by a table in the bundle, or with name and age', async () => {
  const columns = [
    { name: 'Ready', type: 'string', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
    { name: 'Word', type: 'string', jsonPath: '.spec.password' },
    { name: 'Checked', type: 'date', jsonPath: '.status.checked' },
  ];
  const definition = (group: string) =>
    live('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `mice.${group}`, {
      metadata: { namespace: undefined },
      spec: {
        group,
        scope: 'Namespaced',
        names: { kind: 'Mouse', plural: 'mice', shortNames: ['ms'] },
        versions: [{ name: 'v2', storage: true, additionalPrinterColumns: columns }],
      },
    });
  const status = { checked: before(5), conditions: [{ type: 'Ready', status: 'False' }] };
  const { table, ask } = await served({
    ...SHOP,
    'crds.txt': listed('crd', [definition('example.com'), definition('../../elsewhere')]),
    'mouse.json': JSON.stringify(
      live('example.com/v2', 'Mouse', 'grey', { spec: { password: 'made-up-Word-1' }, status }),
    ),
    'node.json': JSON.stringify(live('longhorn.io/v1beta2', 'Node', 'disk')),
    'machine.json': JSON.stringify(live('cluster.x-k8s.io/v1beta1', 'Machine', 'md-0')),
    'machines.txt': '$ kubectl get machines -n shop\nNAME   CLUSTER   PHASE     AGE\nmd-0   retail    Running   3h\n',
    'units.txt':
      '$ systemctl status kubelet\n● kubelet.service - kubelet\n   Loaded: loaded (/k.service; enabled)\n   Active: active (running)\n',
  });
  expect(await table('/apis/example.com/v2/mice')).toEqual(['Name|Ready|Word|Checked', 'grey|False|[masked]|5m']);
  expect(await table('/apis/longhorn.io/v1beta2/nodes')).toEqual(['Name|Age', 'disk|3h20m']);
  expect(await table('/apis/cluster.x-k8s.io/v1beta1/machines')).toEqual([
    'Name|CLUSTER|PHASE|AGE',
    'md-0|retail|Running|3h',
  ]);
  expect((await ask('/api/v1/nodes')).json.items).toEqual([]);
  expect((await ask('/apis/example.com/v2')).json.resources).toMatchObject([
    { name: 'mice', shortNames: ['ms'], namespaced: true },
  ]);
  expect((await ask('/apis/cluster.x-k8s.io/v1beta1')).json.resources).toMatchObject([{ shortNames: ['ma'] }]);
  expect((await ask('/apis')).body).not.toMatch(/elsewhere|systemd/);
  expect((await ask('/apis/example.com/v1/mice')).json.message).toContain('only as example.com/v2');
});

it('masks secrets in every form, and leaves what a client must decode', async () => {
  const [word, other, inLog] = ['plainword', 'madeUpPass-4417x', 'madeUpKnown-9Qz81xk'];
  const applied = (object: object) => ({ 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(object) });
  const containers = [{ name: 'app', env: [{ name: 'DB_PASSWORD', value: other }] }];
  const hash = '9f2c41d07be35a68c1d4e0f7a3b59d26';
  const key = `-----BEGIN PRIVATE KEY-----\n${'QmFk'.repeat(16)}\n-----END PRIVATE KEY-----\n`;
  const { ask, table } = await served({
    'secrets.txt': listed('secrets -n shop', [
      live('v1', 'Secret', 'login', {
        metadata: { annotations: applied({ stringData: { user: word } }) },
        data: { user: btoa(word), token: btoa(inLog), empty: '', hidden: '***HIDDEN***' },
      }),
    ]),
    'maps.txt': listed('cm -n shop', [live('v1', 'ConfigMap', 'keys', { binaryData: { key: btoa(key) } })]),
    'pods.txt': listed('pods -n shop', [
      live('v1', 'Pod', 'web', {
        metadata: { annotations: { ...applied({ spec: { containers } }), 'kubernetes.io/config.mirror': hash } },
        spec: { containers },
      }),
    ]),
    'events.txt': listed('events -n shop', [{ ...EVENT, message: `login with ${inLog} failed` }]),
    'var/log/pods/shop_web_0a/app/0.log': [`using ${inLog}`, ...key.trim().split('\n'), 'done']
      .map((line) => `2024-03-10T11:00:00.000000001Z stdout F ${line}\n`)
      .join(''),
  });
  const leak = new RegExp([word, other, inLog, btoa(word), btoa(inLog), 'QmFkQmFk', btoa(key).slice(40, 80)].join('|'));
  for (const kind of ['secrets', 'configmaps', 'pods', 'events'])
    for (const as of ['', ';as=Table', ';as=PartialObjectMetadataList'])
      for (const command of ['get', null]) {
        const { body, code } = await ask(`/api/v1/${kind}?includeObject=${command ? 'Object' : ''}`, {
          command,
          headers: { accept: `application/json${as}` },
        });
        expect([kind, as, code, leak.exec(body)?.[0]]).toEqual([kind, as, 200, undefined]);
      }
  const masked = btoa('[masked]');
  expect((await ask('/api/v1/secrets')).json.items[0].data).toEqual({
    user: masked,
    token: masked,
    empty: '',
    hidden: masked,
  });
  expect((await ask('/api/v1/configmaps')).json.items[0].binaryData).toEqual({ key: masked });
  expect((await ask(`${PODS}/web`)).json.metadata.annotations['kubernetes.io/config.mirror']).toBe(hash);
  expect((await table('/api/v1/events'))[1]).toContain('login with [masked] failed');
  for (const query of ['', '?tailLines=3', '?timestamps=true']) {
    const { body } = await ask(`${PODS}/web/log${query}`);
    expect(body).toMatch(/done\n$/);
    expect(body).not.toMatch(leak);
  }
});

it('refuses all that would change or enter a cluster, and says so when asked', async () => {
  const { ask } = await served(SHOP);
  const refused = {
    kind: 'Status',
    code: 403,
    reason: 'Forbidden',
    message: expect.stringContaining('not a live cluster'),
  };
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE'])
    expect((await ask(`${PODS}/web`, { method })).json).toMatchObject(refused);
  for (const part of ['exec', 'attach', 'portforward', 'proxy/metrics'])
    expect(
      (await ask(`${PODS}/web/${part}`, { headers: { connection: 'Upgrade', upgrade: 'websocket' } })).json,
    ).toMatchObject(refused);

  const review = async (kind: string, body: string | Buffer) =>
    (await ask(`/apis/authorization.k8s.io/v1/selfsubject${kind}reviews`, { method: 'POST', body })).json;
  const may = async (verb: string, resource: string, subresource?: string) =>
    (await review('access', JSON.stringify({ spec: { resourceAttributes: { verb, resource, subresource } } }))).status
      .allowed;
  expect([await may('watch', 'pods'), await may('get', 'pods', 'log')]).toEqual([true, true]);
  expect([
    await may('delete', 'pods'),
    await may('*', '*'),
    await may('get', 'pods', 'exec'),
    await may('list', 'secrets'),
  ]).not.toContain(true);
  const field = (number: number, value: string) => String.fromCharCode(number * 8 + 2, value.length) + value;
  const posted = (verb: string) =>
    Buffer.from(`k8s\0${field(2, field(2, field(1, field(2, verb) + field(5, 'pods'))))}`);
  expect((await review('access', posted('list'))).status.allowed).toBe(true);
  expect((await review('access', posted('patch'))).status.allowed).toBe(false);
  for (const bad of ['{', posted('list').subarray(0, 12), 'x'.repeat(70_000)])
    expect((await review('access', bad)).code).toBe(400);
  const rules = JSON.stringify((await review('rules', '{}')).status.resourceRules);
  expect(rules).toContain('["pods"]');
  expect(rules).not.toMatch(/secrets|delete|\*/);
});

it('prints an age as kubectl does', () => {
  const ages = ['0s', '119s', '2m', '9m59s', '10m', '179m', '3h', '7h59m', '47h', '2d', '7d23h', '729d', '2y1d', '8y'];
  expect(ages.map((age) => ageOf(parseAge(age)!))).toEqual(ages);
  expect(['10m59s', '8h59m', '8d23h', '8y300d'].map((age) => ageOf(parseAge(age)!))).toEqual(['10m', '8h', '8d', '8y']);
});

it('takes any selector or review, or refuses it with a status', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab=!,()<\\ '.split(''), ' in ') });
  const outcome = (read: () => unknown) => {
    try {
      return Boolean(read());
    } catch (error) {
      return error instanceof ApiError;
    }
  };
  const property = fc.property(text, fc.uint8Array(), (selector, bytes) => {
    const reads = [
      () => parseLabelSelector(selector),
      () => parseFieldSelector(selector),
      () => fieldsOf(Buffer.from(bytes)),
    ];
    expect(reads.map(outcome)).toEqual([true, true, true]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
