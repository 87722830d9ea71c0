import { at, type Layout } from '../layout.ts';

const cseBundle: Layout = {
  name: 'CSE Kubernetes bundle',
  rank: -1,
  marks: [at('k8s-cluster-info/'), at('cse-k8s-tkgm-logs-')],
  products: ['cse'],
};

const clusterInfoDump: Layout = {
  name: 'kubectl cluster-info dump',
  marks: [at('replication-controllers\\.(?:json|yaml)$')],
  origins: [at('{namespace}/{pod}/logs\\.txt$')],
  lists: [
    at('(?<resource>nodes)\\.(?:json|yaml)$'),
    at(
      '{namespace}/(?<resource>events|replication-controllers|services|daemonsets|deployments|replicasets|pods)\\.(?:json|yaml)$',
    ),
  ],
};

export default [cseBundle, clusterInfoDump];
