import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../engine/layout/cluster.ts';
import { surveyBundle } from '../../../engine/layout/survey.ts';
import type { Origin } from '../../../engine/model/index.ts';
import { contentOf, resource } from './content.ts';

const UID = '0a1b2c3d-0000-4000-8000-0123456789ab';
const HEX = '0123456789abcdef'.repeat(2);
const OBJECTS = [
  resource('Pod', 'web-shop/cart-0', { spec: { nodeName: 'wk-1', containers: [{ name: 'app' }] } }),
  resource('Namespace', 'web'),
  resource('Node', 'wk-2.corp.example', { status: { addresses: [{ address: '10.0.0.5' }] } }),
  resource('Machine.cluster.x-k8s.io', 'a/m-1', { status: { nodeRef: { name: 'wk-3' } } }),
];
const POD = { namespace: 'web-shop', pod: 'cart-0', node: 'wk-1' };
const APP = { ...POD, container: 'app' };
const EARLIER = { ...APP, previous: true };
const WK2 = { node: 'wk-2.corp.example' };
const KUBELET_LOG = `web-shop_cart-0_${UID}/app`;
const DEPLOYMENT = `service-instance_${UID}`;

/** For each layout: the origin of each file, or the text of a file that only helps. */
const BUNDLES: Record<string, Record<string, Origin | string>> = {
  'vSphere Supervisor bundle': {
    [`master-vm-1.tgz/wcp-agent-x/var/log/pods/kube-system_etcd-cp-1_${HEX}/etcd/0.log`]: {
      namespace: 'kube-system',
      pod: 'etcd-cp-1',
      container: 'etcd',
      node: 'cp-1',
    },
    'master-vm-1.tgz/wcp-agent-x/var/log/vmware/upgrade-ctl-cli.log': { node: 'cp-1' },
    [`master-vm-2.tgz/wcp-agent-y/var/log/pods/${KUBELET_LOG}/9.log`]: EARLIER,
    [`master-vm-2.tgz/wcp-agent-y/var/log/pods/${KUBELET_LOG}/10.log.20240304-050607.gz`]: APP,
    'vc-support.tar.gz/vc-a/var/log/vmware/wcp/wcpsvc.log': { unit: 'wcpsvc' },
  },
  'VKS cluster bundle': {
    'tkc-support-bundle.tar/10_0_0_5/var/log/cloud-init-output.log': { ...WK2, unit: 'cloud-init' },
  },
  crashd: {
    'kubecapture/core_v1/web-shop/cart-0/app/app.log': APP,
    'kubecapture/core_v1/web-shop/pods/cart-0/app/app.log': APP,
    '10_0_0_5/sudo_journalctl__xeu_kubelet.txt': { ...WK2, unit: 'kubelet' },
    '10_0_0_6/sudo_df__h.txt': {},
  },
  'tanzu diagnostics': {
    'bootstrap.tkg-kind.diagnostics.tar.gz/container.log': { cluster: 'tkg-kind', unit: 'containerd' },
  },
  'BOSH logs': {
    [`${DEPLOYMENT}-20240304-050607-891.tgz/worker.${UID}.2024-03-04-05-06-07.tgz/kubelet/kubelet.stderr.log.1.gz`]: {
      deployment: DEPLOYMENT,
      instance: `worker/${UID}`,
      job: 'kubelet',
    },
    'cf.router.0-20240304-050607-8.tgz/gorouter/access.log': {
      deployment: 'cf',
      instance: 'router/0',
      job: 'gorouter',
    },
    'cf.router.0-20240304-050607-8.tgz/var/log/syslog': { deployment: 'cf', instance: 'router/0' },
    'create-env-vm-logs-20240304-050607-8.tgz/director/metrics_server.stderr.log': { job: 'director' },
    'var/vcap/sys/log/nats/nats.log': { job: 'nats' },
    'kube-proxy/kube_proxy.stderr.log': { job: 'kube-proxy' },
    'downloads/metrics_server.stderr.log': {},
  },
  'Ops Manager bundle': { 'var/log/opsmanager/production.log': { unit: 'opsmanager' } },
  'CSE Kubernetes bundle': { 'k8s-cluster-info/web-shop/cart-0/logs.txt': POD },
  'kubectl cluster-info dump': {
    'old/replication-controllers.json': '',
    'old/gone/logs.txt': { namespace: 'old', pod: 'gone' },
  },
  'troubleshoot.sh bundle': {
    'cluster-resources/pods/logs/web-shop/cart-0/app-previous.log': EARLIER,
    'collector/cart-0/app.log': APP,
    'hostLogs/cloud-init-output/wk-2/cloud-init-output.log': { ...WK2, unit: 'cloud-init' },
  },
  'OpenShift must-gather': {
    'namespaces/web-shop/pods/cart-0/app/app/logs/previous.insecure.log': EARLIER,
    'namespaces/web-shop/pods/cart-0/app/app/logs/rotated/0.log.20240304-050607': APP,
    'host_service_logs/masters/crio_service.log': { unit: 'crio' },
  },
  'crust-gather': { 'namespaces/web-shop/v1/pod/cart-0/app/previous.log': EARLIER },
  'kind export logs': {
    'kind-version.txt': '',
    'lab-worker/serial.log': { node: 'lab-worker' },
    'lab-worker/kubelet.log': { node: 'lab-worker', unit: 'kubelet' },
    [`lab-worker/containers/cart-0_web-shop_app-${HEX}${HEX}.log`]: { ...APP, node: 'lab-worker' },
  },
  'Cluster API e2e artifacts': {
    'clusters/mgmt/logs/capi-system/capi/capi-1/manager-log-metadata.json': '{"node_name":"cp-9"}',
    'clusters/mgmt/logs/capi-system/capi/capi-1/manager.log': {
      cluster: 'mgmt',
      namespace: 'capi-system',
      pod: 'capi-1',
      container: 'manager',
      node: 'cp-9',
    },
    'clusters/work/machines/m-1/kubelet.log': { cluster: 'work', node: 'wk-3', unit: 'kubelet' },
  },
  sosreport: {
    hostname: 'wk-2',
    'sos_commands/kubernetes/journalctl_--no-pager_--unit_snap.kubelet.daemon.1': { ...WK2, unit: 'kubelet' },
    'sos_commands/kubernetes/podlogs/cart-0/kubectl_--namespace_web-shop_logs_cart-0_-c_app': APP,
    'sos_commands/kubernetes/pods/kubectl_--namespace_a_logs_elsewhere': { namespace: 'a', pod: 'elsewhere' },
    'var/log/kern.log.1': { ...WK2, unit: 'kernel' },
  },
  'Rancher log collector': {
    'systeminfo/hostname': 'edge-1',
    'rke2/podlogs/web-shop-cart-0-previous': { ...POD, previous: true },
    'rke2/podlogs/un-known': {},
    'systeminfo/dmesg': { node: 'edge-1', unit: 'kernel' },
    'rke2/kubectl/events': {},
    'rke2/agent-logs/kubelet.log': { node: 'edge-1', unit: 'kubelet' },
    [`rke/podlogs/k8s_app_cart-0_web-shop_${UID}_3`]: { ...APP, node: 'edge-1' },
    'journald/rke2-server': { node: 'edge-1', unit: 'rke2-server' },
  },
  'Rancher support-bundle-kit': {
    'yamls/cluster/v1/nodes.yaml': '',
    'logs/web-shop/cart-0/app.log.1': EARLIER,
    'nodes/hv-1.zip/hv-1/logs/kubelet.log': { node: 'hv-1', unit: 'kubelet' },
  },
  'Harvester support bundle': {
    'yamls/namespaced/harvester-system/v1/pods.yaml': '',
    'yamls/namespaced/longhorn-system/v1/pods.yaml': '',
    'logs/web-shop/cart-0/app.log': APP,
    'nodes/hv-1.zip/hv-1/logs/kernel.log.1': { node: 'hv-1', unit: 'kernel' },
    'nodes/hv-1.zip/hv-1/logs/rancherd.log': { node: 'hv-1', unit: 'rancherd' },
  },
  'Longhorn support bundle': {
    'yamls/namespaced/longhorn-system/v1/pods.yaml': '',
    'nodes/wk-5.zip/wk-5/logs/k3s-agent-service.log': { node: 'wk-5', unit: 'k3s-agent' },
    'nodes/wk-5.zip/wk-5/logs/dmesg.log': { node: 'wk-5', unit: 'kernel' },
    'nodes/wk-5.zip/wk-5/logs/syslog.1': { node: 'wk-5' },
  },
  'RKE2 log folders': {
    'wk-2/var/lib/rancher/rke2/agent/logs/kubelet-2024-03-04T05-06-07.891.log.gz': { ...WK2, unit: 'kubelet' },
    'wk-2/var/lib/rancher/rke2/agent/containerd/containerd.log': { ...WK2, unit: 'containerd' },
  },
  'k3s log folders': { 'var/log/k3s.log': { unit: 'k3s' } },
  'Talos support bundle': {
    '10.0.0.5/dmesg.log': { ...WK2, unit: 'kernel' },
    '10.0.0.5/service-logs/cri.log': { ...WK2, unit: 'cri' },
    '10.0.0.6/service-logs/kubelet.state': { node: '10.0.0.6', unit: 'kubelet' },
    '10.0.0.6/kubernetes-logs/kube-system/kube-apiserver.log': {
      node: '10.0.0.6',
      namespace: 'kube-system',
      container: 'kube-apiserver',
      unit: 'kube-apiserver',
    },
    '10.0.0.7/resources/nodenames.kubernetes.talos.dev.yaml': 'spec:\n    nodename: wk-1',
    '10.0.0.8/talosResources/hostnamestatuses.net.talos.dev.yaml': 'spec:\n    hostname: old-1',
    '10.0.0.8/controller-runtime.log': { node: 'old-1', unit: 'controller-runtime' },
    '10.0.0.8/etcd.log': { node: 'old-1', unit: 'etcd' },
    '10.0.0.8/kube-system/kube-scheduler.log': {
      node: 'old-1',
      namespace: 'kube-system',
      pod: 'kube-scheduler-old-1',
      container: 'kube-scheduler',
    },
    '10.0.0.7/controller-runtime.log': { node: 'wk-1', unit: 'controller-runtime' },
    '10.0.0.7/kubernetes-logs/web-shop/app.log': APP,
    '10.0.0.7/kubernetes-logs/web-shop/app-exited (2).log': EARLIER,
    '10.0.0.7/kubernetes-logs/kube-system/kube-scheduler-exited.log': {
      node: 'wk-1',
      namespace: 'kube-system',
      pod: 'kube-scheduler-wk-1',
      container: 'kube-scheduler',
    },
  },
  'MicroK8s inspection report': {
    'snap.microk8s.daemon-kubelite/journal.log': 'Mar  4 05:06:07 Edge-1 microk8s.daemon-kubelite[7]: up',
    'snap.microk8s.daemon-k8s-dqlite/journal.log': { node: 'edge-1', unit: 'microk8s.daemon-k8s-dqlite' },
    'apparmor/dmesg': { node: 'edge-1', unit: 'kernel' },
    'k8s/cluster-info-dump': {},
  },
  'istioctl bug-report': {
    'bug-report/proxies/web-shop/cart-0/istio-proxy.log': { ...POD, container: 'istio-proxy' },
    'bug-report/istio/mesh/istiod-1/discovery.log': { namespace: 'mesh', pod: 'istiod-1', container: 'discovery' },
    'bug-report/cni/cart-0/cni.log': { ...POD, container: 'install-cni' },
  },
  'OpenShift bootstrap gather': {
    'bootstrap/network/hostname.txt': 'boot-0',
    'bootstrap/journals/bootkube.log': { node: 'boot-0', unit: 'bootkube' },
    'bootstrap/journals/journal.log.gz': { node: 'boot-0' },
    'control-plane/10.0.0.5/journals/kubelet.log': { ...WK2, unit: 'kubelet' },
    'control-plane/10.0.0.5/unit-status/crio.service.log': { ...WK2, unit: 'crio' },
    ...Object.fromEntries(
      [1, 2].flatMap((attempt) => {
        const name = `control-plane/10.0.0.5/containers/etcd-${String(attempt).repeat(64)}`;
        const labels = { 'io.kubernetes.pod.name': 'etcd-0', 'io.kubernetes.pod.namespace': 'db' };
        const origin = { ...WK2, namespace: 'db', pod: 'etcd-0', container: 'etcd' };
        return [
          [`${name}.inspect`, JSON.stringify({ status: { metadata: { attempt }, labels } }, null, 2)],
          [`${name}.log`, attempt === 1 ? { ...origin, previous: true } : origin],
        ];
      }),
    ),
  },
  'NVIDIA GPU Operator must-gather': {
    'must-gather/must-gather.stderr.log': {},
    'must-gather/gpu_operand_pods.status': '',
    'must-gather/gpu_operand_pod_cart-0.previous.log': { ...POD, previous: true },
  },
  'Sonobuoy results': {
    'podlogs/web-shop/cart-0/logs/app.txt': APP,
    'plugins/systemd-logs/results/wk-9/systemd_logs': { node: 'wk-9' },
  },
};

const LOOSE: Record<string, Origin | string> = {
  'nodes/wk-8/kubelet.log': { node: 'wk-8', unit: 'kubelet' },
  'cart-0.log': POD,
  'mine/cart-0/notes.log': POD,
  'mine/cart-0/previous.log': { ...POD, previous: true },
  'dns-system/dns-7c6d9f8b5d-4mzpk/server.log': {
    namespace: 'dns-system',
    pod: 'dns-7c6d9f8b5d-4mzpk',
    container: 'server',
  },
  'saved/dns-7c6d9f8b5d-4mzpk-server.log': { pod: 'dns-7c6d9f8b5d-4mzpk', container: 'server' },
  'var/lib/docker/containers/ab/ab-json.log': APP,
  [`var/log/pods/${KUBELET_LOG}/0.log`]: '-> top/var/lib/docker/containers/ab/ab-json.log',
  'case/monday/app.log': {},
  'billing/billing.stderr.log': { job: 'billing' },
  'run.stdout.log': {},
  'diagnostic-report.txt': {},
  'cluster-resources/argocd.yaml': {},
  'systeminfo/notes.txt': {},
  'machines/shop-cp-n5q7w/boot.log': {},
  'default/case-48259/app.log': {},
};

function survey(files: Record<string, Origin | string>) {
  const texts = Object.entries(files).map(([path, it]) => [`top/${path}`, typeof it === 'string' ? it : 'text']);
  const found = surveyBundle(contentOf(Object.fromEntries(texts), OBJECTS));
  const origins = Object.entries(files).map(([path, it]) => [
    path,
    typeof it === 'string' ? it : found.originOf(`top/${path}`),
  ]);
  return { layouts: found.facts.layouts, origins: Object.fromEntries(origins) };
}

describe('originOf', () => {
  it.each(Object.entries(BUNDLES))('%s', (name, files) => {
    expect(survey(files)).toStrictEqual({ layouts: [name], origins: files });
  });

  it('names the writer of a loose file only where that is borne out', () => {
    expect(survey(LOOSE)).toStrictEqual({ layouts: [], origins: LOOSE });
  });

  it('gives only plain names, whatever the path', () => {
    const paths = [...Object.values(BUNDLES), LOOSE].flatMap((files) => Object.keys(files));
    const junk = fc.constantFrom('\n', ' ', '$(x)', '/', '/-', 'é', '', 'a'.repeat(3000), '_'.repeat(300));
    const mutated = fc
      .tuple(fc.constantFrom(...paths), fc.nat(80), junk)
      .map(([path, at, put]) => path.slice(0, at) + put + path.slice(at));
    fc.assert(
      fc.property(fc.array(mutated, { maxLength: 8 }), (some) => {
        const found = surveyBundle(contentOf(Object.fromEntries(some.map((path) => [path, 'text'])), OBJECTS));
        for (const path of some) {
          expect(found.originOf(path).cluster).toBe(clusterOf(path));
          for (const part of Object.values(found.originOf(path))) expect(String(part)).toMatch(/^\w[\w./-]*$/);
        }
      }),
      { seed: 11, numRuns: 150 },
    );
  });
});

it('names no cluster where a layout does not keep them apart', () => {
  expect(clusterOf('a/clusters/shop/resources/ns/Machine/m.yaml')).toBe('shop');
  expect(clusterOf('a/clusters-afterDeletionTimedOut/shop/resources/ns/Machine/m.yaml')).toBe('shop');
  expect(clusterOf('a/cluster-scoped-resources/cluster.x-k8s.io/clusters/shop.yaml')).toBeUndefined();
  expect(clusterOf('clusters/shop/values.yaml')).toBeUndefined();
});
