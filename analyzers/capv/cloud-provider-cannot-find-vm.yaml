format: 1
id: capv/cloud-provider-cannot-find-vm
title: The vSphere cloud provider cannot match a node to its VM
severity: error
match:
  - any: [No VM found, VM not found]
    pattern: |-
      (?i)error syncing|failed to get (?:instance|provider ID)|WhichVCandDCByNodeId|nodemanager|DiscoverNode
  - all: [unable to find suitable IP address for node]
explains: [capi/provider-id-missing, kubernetes/cloud-provider-not-initialising, $no-node]
platforms: [$on-vsphere]
defaults:
  node: [Node.name]
subject: vSphere cloud provider
cause: >-
  The cloud provider looks up a node by its name or UUID in the datacenters of its configuration, and finds no VM, or
  none with a usable address. Common reasons: the datacenter is not listed, the account is not allowed to see the VM,
  VMware Tools reports another host name, or the subnet filters exclude its addresses. The node stays uninitialized and
  gets no providerID.
steps:
  - text: See which nodes have no provider ID.
    command: >-
      kubectl get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID,UUID:.status.nodeInfo.systemUUID
    runOn: workload-cluster
    risk: read-only
  - text: Look up the VM, logged in as the account of the cloud provider.
    command: govc vm.info {{node}}
    runOn: govc-cli
    risk: read-only
  - { use: capv-grant-role, route: 'Only an administrator sees the VM', notOn: [vks, supervisor] }
  - route: The cloud config is wrong
    text: >-
      Correct the datacenters or node subnets in the cloud config, or the host name, and restart the cloud controller
      manager.
    runOn: workload-cluster
    risk: changes
    byHand: the fix depends on what the steps above show.
  - text: Check that every node has a provider ID.
    command: >-
      out=$(kubectl get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID) && ! printf '%s\n' "$out"
      | grep -E '[<]none>'
    runOn: workload-cluster
    risk: read-only
source: kubernetes/cloud-provider-vsphere pkg/cloudprovider/vsphere/nodemanager.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 node_controller.go:9] error syncing 'fjord-a1': failed to get provider ID for node
        fjord-a1 at cloudprovider: failed to get instance ID from cloud provider: No VM found, requeuing
  ignores:
    - VM not found, creating it
