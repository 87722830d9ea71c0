format: 1
id: capv/cluster-network-not-created
title: The network of {{cluster|or:the cluster}} cannot be created
severity: error
match:
  - any: [ClusterNetworkProvisionFailed]
atLeast: { lasting: 5m }
explains: [vmop/network-interface-not-ready, $no-node]
platforms: [vks, supervisor]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  With NSX each cluster gets its own segment, and this one has not been made. Common reasons: the namespace network or
  egress range has no free block, or NSX Manager or its plugin on the Supervisor is failing. No VM is created meanwhile.
steps:
  - text: Read the events of the namespace.
    command: kubectl get events -n {{namespace}} --sort-by=.lastTimestamp
    runOn: supervisor
    risk: read-only
  - text: Look at the NSX plugin.
    command: kubectl get pods -n vmware-system-nsx
    runOn: supervisor
    risk: read-only
  - text: Add a namespace network or egress range, or repair the connection to NSX Manager.
    runOn: vsphere-client
    risk: changes
    byHand: the Supervisor takes these settings only from vCenter.
  - text: Check that the infrastructure of the cluster becomes ready.
    command: >-
      kubectl wait --for=condition=InfrastructureReady clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}}
      --timeout=15m
    runOn: supervisor
    risk: read-only
source: kubernetes-sigs/cluster-api-provider-vsphere apis/vmware/v1beta1/conditions_consts.go
examples:
  matches:
    - text: 'ClusterNetworkProvisionFailed: virtual network ready status is: False'
  ignores:
    - ClusterNetworkReady True
