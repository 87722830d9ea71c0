import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { tar } from '../../support/archives.ts';
import { examineFiles } from '../../support/store.ts';

async function listed(files: string | Record<string, string | Uint8Array>) {
  const { store } = await examineFiles(typeof files === 'string' ? { 'paste.txt': files } : files);
  return store.listings().map(({ kind, namespace }) => `${kind} ${namespace ?? '*'}`);
}

const HEADER = 'NAME       READY   STATUS    RESTARTS   AGE\n';
const ROW = 'ledger-0   1/1     Running   0          4d\n';
const PODS = `${HEADER}${ROW}ledger-1   1/1     Running   0          4d\n`;
const everywhere = (status: string) =>
  `NAMESPACE   ${HEADER}books       ledger-0   0/1     ${status}   0          4d\ntax         filer-0    0/1     ${status}   0          4d\n`;
const item = (kind: string, name: string, namespace?: string, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace, uid: `uid-${name}` },
});
const POD_ITEMS = [item('Pod', 'ledger-0', 'books'), item('Pod', 'filer-0', 'tax')];
const list = (items: object[], kind = 'List', metadata = {}) => ({ apiVersion: 'v1', items, kind, metadata });
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const described = (name: string) =>
  `Name:         ${name}\nNamespace:    books\nLabels:       <none>\nMountable secrets:   <none>\nTokens:   <none>\n\n\n`;

test('a file that an archive has cut lists nothing in full, and nor does what follows a gap', async () => {
  const text = `$ kubectl get pods -n books\n${PODS}`;
  const archive = tar({ 'pods.txt': text + ROW });
  expect(await listed({ 'b.tar': archive })).toEqual(['Pod books']);
  expect(await listed({ 'b.tar': archive.subarray(0, 512 + text.length) })).toEqual([]);
  expect(await listed({ 'a.gz': Buffer.concat([gzipSync('x\n'), Buffer.from('junk'), gzipSync(text)]) })).toEqual([]);
});

describe('a command', () => {
  test.each([
    [`$ kubectl get pods -n books\n${PODS}`, ['Pod books']],
    [`$ k -n books get po -owide --sort-by=.metadata.name 2>&1 | tee out\n${PODS}\nIs this right?\n`, ['Pod books']],
    [`$ kubectl get pods -n books --no-headers\n${ROW}`, ['Pod books']],
    [`\`\`\`\n$ kubectl get pods -n books\n\`\`\`\n\`\`\`\n${PODS}\`\`\`\n`, ['Pod books']],
    [`$ kubectl get pods -A\n${everywhere('Pending')}`, ['Pod *']],
    [
      `$ kubectl get pods,svc -n books\n${HEADER}pod/ab-0   1/1     Running   0          4d\n`,
      ['Pod books', 'Service books'],
    ],
    ['$ kubectl get secrets -n books\n\n', ['Secret books']],
    ['$ kubectl get pv -n books\nNo resources found\n', ['PersistentVolume *']],
    ['$ kubectl get netpol\nNo resources found in books namespace.\n', ['NetworkPolicy books']],
    [`$ kubectl get sa -n books -o yaml\n${stringify(list([]))}`, ['ServiceAccount books']],
    [`$ kubectl get pods -o json\n${json(list(POD_ITEMS.slice(0, 1)))}`, ['Pod books']],
    [`$ kubectl get widgets -A -o yaml\n${stringify(list([item('Widget', 'w', 'tax', 'x.io/v1')]))}`, ['Widget *']],
    [`$ kubectl describe sa -n books\n${described('default')}${described('ledger')}`, ['ServiceAccount books']],
    [
      `$ kubectl get cm -n books\n$ kubectl get pods -n books\n${PODS}$ kubectl get sa -n books\n`,
      ['ConfigMap books', 'Pod books'],
    ],
  ])('lists: %s', async (text, expected) => expect(await listed(text)).toEqual(expected));

  test('lists the kinds of `all`', async () => {
    const found = await listed('$ kubectl get all -n books\nNo resources found in books namespace.\n');
    expect(found).toContain('Deployment books');
    expect(found).not.toContain('ConfigMap books');
  });

  test.each([
    ...[
      'ledger-0',
      '-l app=ledger',
      '-lapp=ledger',
      '--field-selector=status.phase=Running',
      '| grep led',
      '| head -3',
      '-w',
    ].map((rest) => `$ kubectl get pods -n books ${rest}\n${PODS}`),
    `$ kubectl get pods -n books|head -3\n${PODS}`,
    `$ kubectl get pods\n${PODS}`,
    `$ kubectl get pods -n books\n${PODS}...\n`,
    `$ kubectl get pods -n books\n${PODS}\n[output truncated]\n`,
    `$ kubectl get pods -n books\n${HEADER}<snip>\n${ROW}`,
    `$ kubectl get pods -n books\n${PODS}ledger-2   1/1     Runn`,
    `$ kubectl get pods -n books\n${ROW}`,
    `$ kubectl get pods -n books\n${PODS.replace(/^\S+ /gm, '$&      ')}`,
    `$ kubectl get svc -n books\n${PODS}`,
    `$ kubectl get pods,secrets -n books\n${PODS}Error from server (Forbidden): secrets is forbidden\n`,
    '$ kubectl get pods -n books\nThe connection to the server localhost:8080 was refused\n',
    '$ kubectl get pods -n books\nbash: kubectl: command not found\n',
    '$ kubectl get pods -n books > pods.txt\n',
    '$ kubectl get pods -n books 2>/dev/null\n',
    '$ kubectl get pods -n books -o yaml\n',
    '$ kubectl get services.serving.knative.dev -n books\nNo resources found in books namespace.\n',
    'kubectl get pods -n books\n',
    '$ kubectl get pods -n books\n$ kubectl get svc -n books\n',
    `$ kubectl get pods -A -o json\n${json(list(POD_ITEMS)).slice(0, -90)}`,
    `$ kubectl get pods -A -o yaml\n${stringify({ apiVersion: 'v1', items: POD_ITEMS })}`,
    `$ kubectl get pods -A -o yaml\n${stringify(list(POD_ITEMS)).replace('name: filer-0', 'name: [')}`,
    `$ kubectl describe sa ledger -n books\n${described('ledger')}`,
    `$ kubectl describe sa -n books\n${described('ledger')}...\n`,
  ])('proves nothing: %s', async (text) => expect(await listed(text)).toEqual([]));

  test('is taken from the name of a file only with all of its words', async () => {
    const name = 'kubectl_--kubeconfig_.etc.admin_conf_get_-o_json_--namespace_books_pods';
    expect(await listed({ [name]: json(list([])) })).toEqual(['Pod books']);
    expect(await listed({ [`${name}_-l_app_ledger`]: json(list(POD_ITEMS.slice(0, 1))) })).toEqual([]);
    expect(await listed({ 'kubectl_get_pods__A.txt': everywhere('Pending') })).toEqual(['Pod *']);
  });
});

describe('with no command', () => {
  test.each([
    json(list(POD_ITEMS)),
    JSON.stringify(list(POD_ITEMS, 'PodList')),
    stringify(list(POD_ITEMS, 'PodList', { continue: '' })),
  ])('lists the namespaces of the items: %s', async (text) =>
    expect(await listed(text)).toEqual(['Pod books', 'Pod tax']),
  );

  test.each([
    json(list(POD_ITEMS, 'PodList', { continue: 'abc' })),
    stringify(list(POD_ITEMS, 'PodList', { continue: 'abc' })),
    json(POD_ITEMS),
    json(list([], 'PodList')),
    json(list([{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'wanted', namespace: 'books' } }])),
    json(list([item('Secret', 'tls', 'books')])),
    json(list([item('ConfigMap', 'chosen', 'books')])),
    json(list([item('Node', 'n1', 'storage', 'longhorn.io/v1')])),
    everywhere('Pending'),
    everywhere('Running'),
    PODS,
    'NAME   STATUS   ROLES    AGE   VERSION\nn1     Ready    <none>   9d    v1.30.1\n',
  ])('proves nothing: %s', async (text) => expect(await listed(text)).toEqual([]));

  test.each([
    ['books/replication-controllers.json', json(list([], 'ReplicationControllerList')), 'ReplicationController books'],
    ['b/cluster-resources/pvcs/books.json', json(list([], 'PersistentVolumeClaimList')), 'PersistentVolumeClaim books'],
    ['b/cluster-resources/pods/books.json', '[]\n', 'Pod books'],
    ['resources/ns/books/core_v1_pods.json', JSON.stringify(POD_ITEMS.slice(0, 1)), 'Pod books'],
    ['yamls/namespaced/books/apps/v1/deployments.yaml', stringify(list([])), 'Deployment books'],
    ['kubecapture/core_v1/books/services-2026-01-05T10-00-00Z.0001.json', json(list([])), 'Service books'],
  ])("a collector's layout tells the reach: %s", async (path, text, expected) =>
    expect(await listed({ [path]: text })).toEqual([expected]),
  );

  test('the lists of a dump in one stream share a namespace', async () => {
    const empty = ['Event', 'ReplicationController', 'Service', 'DaemonSet', 'Deployment', 'ReplicaSet'];
    const dump = [...empty.map((kind) => ({ kind: `${kind}List`, items: [] })), list(POD_ITEMS.slice(0, 1), 'PodList')];
    expect(await listed(dump.map(json).join(''))).toEqual([...empty, 'Pod'].map((kind) => `${kind} books`));
  });
});

describe('a table that was trimmed under its command', () => {
  const pods = `$ kubectl get pods -n books\n${PODS}`;
  const third = '$ kubectl get pod ledger-2 -n books\n' + HEADER + ROW.replace('-0', '-2');
  const sets = (ready: number) =>
    `$ kubectl get sts ledger -n books\nNAME     READY   AGE\nledger   ${ready}/3     4d\n`;
  const nodes = '$ kubectl get nodes\nNAME   STATUS   ROLES    AGE   VERSION\nwk-1   Ready    <none>   4d    v1.30.1\n';
  const agents = (ready: number) =>
    json({ ...item('DaemonSet', 'agent', 'books', 'apps/v1'), status: { numberReady: ready } });
  const accounts = (name: string) => `$ kubectl get sa -n books\nNAME      SECRETS   AGE\n${name}   0         4d\n`;

  test.each([
    ['another column is too wide', pods.replace(/(STATUS |Running)/g, '$1         ')],
    ['a later command shows another', pods + third],
    ['another file shows another', { 'a.txt': pods, 'b.json': json(item('Pod', 'ledger-2', 'books')) }],
    ['its workload has more', pods + sets(3)],
    ['a DaemonSet has more nodes', { 'a.txt': nodes, 'b.json': agents(2) }],
    ['it lacks the default account', accounts('ledgers')],
  ])('proves nothing if %s', async (_, files) => expect(await listed(files)).toEqual([]));

  test.each([
    ['the other was there earlier', third + pods],
    ['the other is from before a fix', { 'after.txt': pods, 'before.txt': third }],
    ['the other is new', pods + third.replace('4d', '9s')],
    ['the other is in another namespace', pods + third.replace('books', 'tax')],
    ['the counts agree', pods + sets(2)],
    ['the nodes agree', { 'a.txt': nodes, 'b.json': agents(1) }],
    ['it has the default account', accounts('default')],
  ])('is not suspected if %s', async (_, files) => expect(await listed(files)).toHaveLength(1));
});
