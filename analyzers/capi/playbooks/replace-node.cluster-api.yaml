source: kubernetes-sigs/cluster-api, the remediate-machine annotation
runOn: management-cluster
steps:
  - text: Find the Machine of {{node|or:the node}}.
    command: kubectl get machines.cluster.x-k8s.io -A{{#node}} | grep -F -e NAMESPACE -e {{node}}{{/node}}
    risk: read-only
  - text: >-
      Make Cluster API drain and replace it. Data on the node's own disks is lost, so first copy what you need. A
      control plane node is replaced only if etcd keeps its quorum.
    command: kubectl -n {{clusterNamespace}} annotate machines.cluster.x-k8s.io {{machine}}
      cluster.x-k8s.io/remediate-machine=
    expect: A new Machine appears within minutes. This needs a MachineHealthCheck that covers the Machine.
