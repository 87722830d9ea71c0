import { type Component, linksOf, type ObjectRef, type Resource, textAt } from '../model/index.ts';

/** How the workloads and pods that provide a component are named, by every distribution that we know. */
const PROVIDERS: Partial<Record<Component, RegExp>> = {
  'api-server': /^kube-apiserver(?:-|$)/,
  etcd: /^etcd(?:-|$)/,
  scheduler: /^kube-scheduler(?:-|$)/,
  cni: /^(?:antrea-agent|aws-node|calico-node|(?:rke2-)?canal|cilium(?!-operator)|kindnet|kube-flannel|kube-router|nsx-node-agent|ovnkube-node|weave-net)(?:-|$)/,
  dns: /^(?:(?:rke2-)?coredns|kube-dns|dns-default)(?!.*autoscaler)(?:-|$)/,
  metrics: /^(?:rke2-)?metrics-server(?:-|$)/,
};
const RUNS_PODS = new Set(['Pod', 'Deployment', 'ReplicaSet', 'DaemonSet']);

export function provides({ kind, name }: ObjectRef, component: Component): boolean {
  return RUNS_PODS.has(kind) && PROVIDERS[component]?.test(name) === true;
}

const COLLECTOR_LABELS = [
  'troubleshoot-role',
  'troubleshoot.sh/collector',
  'sonobuoy-component',
  'rancher/supportbundle',
];
const COLLECTOR_NAME = /^(?:must-gather-|node-debugger-)/;

/** A pod that a collector started to make this bundle. It says nothing of the cluster. */
export function isCollectorPod(ref: ObjectRef, object: Resource | undefined): boolean {
  if (ref.kind !== 'Pod') return false;
  if (COLLECTOR_NAME.test(ref.name) || ref.namespace?.startsWith('openshift-must-gather-')) return true;
  return COLLECTOR_LABELS.some((label) => textAt(linksOf(object), ['metadata', 'labels', label]) !== undefined);
}
