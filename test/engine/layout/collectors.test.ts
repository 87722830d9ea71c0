import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { examineFiles } from '../../support/store.ts';

const lines = (...texts: string[]) => `${texts.join('\n')}\n`;
const versionsIn = ({ products }: { products: { id: string; version: string | null }[] }) =>
  Object.fromEntries(products.map(({ id, version }) => [id, version]));
const served = (name: string, namespace?: string) => ({
  name,
  ...(namespace && { namespace }),
  uid: name,
  resourceVersion: '1',
});
const NO_SPACE =
  'E0304 05:06:07.000000 1 status.go:71] apiserver received an error: etcdserver: mvcc: database space exceeded';

async function examined(files: Record<string, string>) {
  const { store } = await examineFiles(files);
  const logs = store.logTable.all().map(({ origin, clock }) => ({ ...origin, offset: clock.offsetMinutes }));
  return { store, logs };
}

describe('minikube logs', () => {
  const SECTIONS: Record<string, string[]> = {
    Audit: ['| start | | minikube | kim | v1.33.0 | 04 Mar 24 11:00 +07 | |'],
    'Last Start': [
      'Log file created at: 2024/03/04 11:00:00',
      'I0304 11:00:01.000000 7 out.go:177] * minikube v1.33.0 on Ubuntu 22.04',
      'I0304 11:00:02.000000 7 kubeadm.go:187] kubeadm config for KubernetesVersion:v1.30.0',
      'apiVersion: kubeadm.k8s.io/v1beta3',
      'kind: ClusterConfiguration',
      'metadata:',
      '  name: a',
      ' bad: indent',
      '$ sudo kubeadm init',
      'I0304 11:00:30.000000 7 out.go:177] Done!',
    ],
    'container status': [
      'CONTAINER       IMAGE           CREATED         STATE     NAME             ATTEMPT   POD ID          POD',
      'aaaaaaaaaaaaa   0123456789abc   2 minutes ago   Running   kube-apiserver   2         0123456789abc   kube-apiserver-lab',
      'bbbbbbbbbbbbb   0123456789abc   9 minutes ago   Exited    kube-apiserver   1         0123456789abc   kube-apiserver-lab',
    ],
    'etcd [cccccccccccc]': ['{"level":"info","ts":"2024-03-04T04:00:20.000Z","msg":"ready"}'],
    kernel: [' 05:06:30 up 1:06,  0 users,  load average: 0.10, 0.20, 0.30', 'Linux lab 6.1.0 #1 SMP x86_64 GNU/Linux'],
    'kube-apiserver [aaaaaaaaaaaa]': [NO_SPACE],
    'kube-apiserver [bbbbbbbbbbbb]': ['I0304 04:50:00.000000 1 server.go:1] stopping'],
    kubelet: ['Mar 04 05:06:00 lab kubelet[9]: I0304 05:06:00.000000 9 kubelet.go:1] fine'],
  };
  const file = (bullet: string) =>
    Object.entries(SECTIONS)
      .map(([title, texts]) => `${bullet}==> ${title} <==\n${bullet}${lines(...texts)}\n`)
      .join('');

  it.each(['', '* '])('gives each section its source and its clock, with the bullet "%s"', async (bullet) => {
    const { store, logs } = await examined({ 'logs.txt': file(bullet) });
    const server = {
      node: 'lab',
      namespace: 'kube-system',
      pod: 'kube-apiserver-lab',
      container: 'kube-apiserver',
      offset: 0,
    };
    expect(logs.filter(({ unit, pod }) => unit ?? pod)).toEqual([
      { unit: 'minikube', offset: 420 },
      { ...server, pod: 'etcd-lab', container: 'etcd' },
      server,
      { ...server, previous: true },
      { node: 'lab', unit: 'kubelet', offset: 0 },
    ]);
    expect(store.kinds()).toMatchObject([{ kind: 'Container', count: 2 }]);
  });

  it('is named and dated with no cluster that answers, and has no notice', async () => {
    const { bundle, notices, findings } = await analyzeFiles({ 'logs.txt': file('') });
    expect(bundle).toMatchObject({ layouts: ['minikube logs'], collectedAt: '2024-03-04T05:06:30.000Z' });
    expect(versionsIn(bundle)).toMatchObject({ minikube: 'v1.33.0', kubernetes: 'v1.30.0' });
    expect(notices).toEqual([]);
    expect(findings).toMatchObject([
      { rule: 'etcd/space-exceeded', platform: 'minikube', lastSeen: '2024-03-04T05:06:07.000Z' },
    ]);
  });

  it('is not the name of what tail prints', async () => {
    const { bundle } = await analyzeFiles({ 'tail.txt': lines('==> kubelet <==', NO_SPACE, '==> dmesg <==', 'up') });
    expect(bundle.layouts).toEqual([]);
  });
});

it('reads the services, resources and version of Talos, and gives steps that it has', async () => {
  const metadata = { namespace: 'runtime', type: 'MachineStatuses.runtime.talos.dev', id: 'machine' };
  const files = {
    'support/10.0.0.5/summary': lines('Client:', '\tTag:         v1.9.0', 'Server:', '\tTag:         v1.7.4'),
    'support/10.0.0.5/resources/machinestatuses.runtime.talos.dev.yaml': dump({ metadata, spec: { stage: 'booting' } }),
    'support/10.0.0.5/service-logs/kubelet.state': lines(
      'NODE     10.0.0.5',
      'ID       kubelet',
      'STATE    Waiting',
      'HEALTH   Fail',
      'EVENTS   [Waiting]: Error running Containerd(kubelet), going to restart forever: task "kubelet" failed: exit code 1 (2s ago)',
    ),
    'support/kubernetesResources/systemPods.yaml': dump({
      items: [{ metadata: served('dns-0', 'kube-system'), spec: { containers: [{ name: 'dns' }] } }],
      metadata: { resourceVersion: '9' },
    }),
  };
  const { store } = await examined(files);
  expect(
    store
      .kinds()
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['Pod', 'TalosMachineStatus', 'Unit']);
  expect(store.listings()).toMatchObject([{ kind: 'Pod', namespace: 'kube-system' }]);
  const { bundle, findings } = await analyzeFiles(files);
  expect(versionsIn(bundle)).toMatchObject({ talos: 'v1.7.4' });
  const stopped = findings.find(({ subject }) => subject === 'kubelet on 10.0.0.5');
  expect(stopped?.steps.flatMap(({ command }) => command?.split(' ')[0] ?? [])).toEqual(['talosctl', 'talosctl']);
});

it('finds nothing in the failed checks with which a healthy Talos service started', async () => {
  const state = lines(
    'NODE     10.0.0.5',
    'ID       kubelet',
    'STATE    Running',
    'HEALTH   OK',
    'EVENTS   [Running]: Health check successful (5m2s ago)',
    '         [Running]: Health check failed: Get "http://127.0.0.1:10248/healthz": dial tcp 127.0.0.1:10248: connect: connection refused (5m4s ago)',
  );
  const { findings, unexplained } = await analyzeFiles({ 'support/10.0.0.5/service-logs/kubelet.state': state });
  expect([findings, unexplained]).toEqual([[], []]);
});

it("gives a pod's log in a MicroK8s report its own node and zone, not those of the machine", async () => {
  const pod = { apiVersion: 'v1', kind: 'Pod', metadata: served('web', 'shop'), spec: { nodeName: 'edge-2' } };
  const marker = (word: string) => `==== ${word} logs for container app of pod shop/web ====`;
  const { logs } = await examined({
    'inspection-report/snap.microk8s.daemon-kubelite/journal.log': lines(
      'Mar 04 10:36:07 edge-1 microk8s.daemon-kubelite[9]: time="2024-03-04T10:36:07+05:30" level=info msg=up',
    ),
    'inspection-report/k8s/cluster-info-dump': lines(
      JSON.stringify(pod, null, 4),
      marker('START'),
      NO_SPACE,
      marker('END'),
    ),
  });
  expect(logs).toMatchObject([
    { node: 'edge-2', pod: 'web', offset: 0 },
    { node: 'edge-1', offset: 330 },
  ]);
});

it.each([
  [
    'Harvester support bundle',
    {
      'b/metadata.yaml': lines('kubernetesversion: v1.27.10+rke2r1', 'bundlecreatedat: "2024-03-04T05:10:00Z"'),
      'b/yamls/namespaced/harvester-system/v1/pods.yaml': lines('apiVersion: v1', 'items: []', 'kind: List'),
      'b/nodes/hv-1.zip/hv-1/configs/etc/harvester-release.yaml': lines('harvester: v1.3.0'),
      'b/nodes/hv-1.zip/hv-1/logs/kubelet.log': lines(NO_SPACE),
    },
    { harvester: 'v1.3.0', kubernetes: 'v1.27.10+rke2r1' },
    'RKE2',
  ],
  [
    'Rancher log collector',
    {
      'b/systeminfo/date': lines('Mon Mar  4 05:10:00 UTC 2024'),
      'b/k3s/version': lines('k3s version v1.28.7+k3s1 (051b14b2)'),
      'b/k3s/kubectl/version': lines('Client Version: v1.29.0', 'Server Version: v1.28.7+k3s1'),
      'b/journald/k3s': lines(`Mar 04 05:06:07 edge-1 k3s[9]: ${NO_SPACE}`),
    },
    { k3s: 'v1.28.7+k3s1', kubernetes: 'v1.28.7+k3s1' },
    'k3s',
  ],
  [
    'OpenShift bootstrap gather',
    {
      'log-bundle-20240304051100/bootstrap/journals/bootkube.log': lines(
        `Mar 04 05:06:07 boot-0 bootkube.sh[9]: ${NO_SPACE}`,
        'Mar 04 05:10:00 boot-0 bootkube.sh[9]: waiting',
      ),
    },
    { openshift: null },
    'OpenShift',
  ],
])('knows the time, versions and platform of the %s', async (name, files, versions, platform) => {
  const { bundle, findings } = await analyzeFiles(files);
  expect(bundle).toMatchObject({ layouts: [name], collectedAt: '2024-03-04T05:10:00.000Z' });
  expect(versionsIn(bundle)).toMatchObject(versions);
  expect(findings).toMatchObject([{ rule: 'etcd/space-exceeded', platform, lastSeen: '2024-03-04T05:06:07.000Z' }]);
});

it("takes a proxy's settings in an Istio report for no log", async () => {
  const { logs } = await examined({
    'bug-report/proxies/shop/web/istio-proxy.log': lines('2024-03-04T05:06:07.000000Z\tinfo\tready'),
    'bug-report/proxies/shop/web/stats/prometheus': lines('envoy_cluster_upstream_cx_connect_fail{} 0', 'failed: 0'),
  });
  expect(logs).toMatchObject([{ pod: 'web', container: 'istio-proxy' }]);
});
