import { type Platform, withBases } from '../model/index.ts';

/** What only one platform writes, for bundles that hold no nodes. Never a folder that a person may have named. */
const SIGNS: { platform: Platform; path?: RegExp; text?: RegExp }[] = [
  {
    platform: 'supervisor',
    path: /\/(?:wcp-support-bundle-|wcp-agent-[\w.-]+\/|wcpsvc\.log|spherelet\.log|var\/log\/vmware\/(?:wcp|upgrade-ctl))/,
    text: /\+vmware\.wcp\b|\/etc\/vmware\/wcp\//,
  },
  {
    platform: 'vks',
    path: /\/(?:vmware-system-cloud-provider|vmware-system-auth)[/_]/,
    text: /guest-cluster-(?:auth-svc|cloud-provider)|\bvmware-system-user@/,
  },
  {
    platform: 'tkgi',
    path: /\/service-instance_[\da-f-]{36}\.|\/var\/vcap\/sys\/log\/(?:kube|containerd|etcd)|\/pks-system[/_]|\/(kubelet|kube-[a-z-]+)\/\1\.stderr\.log/,
    text: /\/var\/vcap\/\S*(?:kube|containerd|docker|etcd)|\bmaster-\d+\.(?:etcd\.)?cfcr\.internal/,
  },
  { platform: 'cse', path: /\/(?:\.cse-logs\/|cse-k8s-tkgm-logs-|var\/log\/capvcd\/)/, text: /\/var\/log\/capvcd\// },
  // EKS Anywhere is Cluster API, though its nodes have the versions of EKS.
  {
    platform: 'cluster-api',
    path: /\/logs\/eksa-system\//,
    text: /\/run\/cluster-api\/|\/run\/kubeadm\/kubeadm[\w-]*\.yaml|\banywhere\.eks\.amazonaws\.com\b/,
  },
  {
    platform: 'openshift',
    path: /\/namespaces\/openshift-[\w-]+\/|\/host_service_logs\/masters\//,
    text: /\bopenshift-(?:etcd|kube-apiserver|sdn|ovn-kubernetes|machine-config-operator)\b|\/etc\/kubernetes\/static-pod-resources\//,
  },
  {
    platform: 'rke2',
    path: /\/rancher\/rke2\/|\/rke2\/(?:agent-logs|podlogs|crictl|kubectl|pod-manifests)\/|\/rke2-(?:server|agent)(?:\.\w+)?$/,
    text: /\/rancher\/rke2\/|\brke2\[\d|\brke2-(?:server|agent)\.service|\+rke2r\d/,
  },
  {
    platform: 'k3s',
    path: /\/rancher\/k3s\/|\/k3s\/(?:podlogs|crictl|kubectl)\/|\/journald\/k3s(?:-agent)?$/,
    text: /\/rancher\/k3s\/|\bk3s\[\d|\bk3s(?:-agent)?\.service|\+k3s\d/,
  },
  {
    platform: 'microk8s',
    path: /\/snap\.microk8s\.|\/var\/snap\/microk8s\//,
    text: /\/var\/snap\/microk8s\/|\bmicrok8s\.daemon-|[$#>] (?:sudo )?microk8s[ .]/,
  },
  {
    platform: 'talos',
    path: /\/service-logs\/(?:machined|apid)\./,
    text: /\[talos\] |[$#>] talosctl |\/system\/secrets\/(?:kubernetes|etcd)\//,
  },
  { platform: 'kind', path: /\/kind-version\.txt$/, text: /\bkindest\/node\b/ },
  { platform: 'minikube', text: /\/var\/lib\/minikube\/|\bcontrol-plane\.minikube\.internal|[$#>] minikube / },
  { platform: 'managed', text: /-\d\.eks\.amazonaws\.com\b|\.azmk8s\.io\b|v1\.\d+\.\d+-gke\./ },
];

/** The one platform that these paths, or these texts, show. Undefined for none, and for several that are unrelated. */
export function platformShownBy(part: 'path' | 'text', texts: readonly string[]): Platform | undefined {
  const shown = SIGNS.filter((sign) => texts.some((text) => sign[part]?.test(part === 'path' ? `/${text}` : text)));
  const bases = shown.flatMap(({ platform }) => withBases(platform).slice(1));
  const exact = shown.filter(({ platform }) => !bases.includes(platform));
  return exact.length === 1 ? exact[0]?.platform : undefined;
}
