format: 1
id: csi/node-topology-unknown
title: The CSI driver cannot determine the topology of node {{node|or:that it runs on}}
severity: error
confidence: confirmed
match:
  - any: [failed to retrieve topology information for Node]
    capture: 'for Node: \\*"(?<node>[\w.-]+)'
  - all: [timed out while waiting for topology labels]
explains: [kubernetes/csi-driver-not-registered]
defaults:
  node: [Node.name, object.node]
ask: [category, tag, inventoryPath]
subject: Node {{node|or:that reports it}}
cause: >-
  The driver's node pod cannot register, because the controller has not reported the node's topology. The node's
  CSINodeTopology has the reason. The controller must be running and find the node's VM, and the VM's host or something
  above it needs a tag of each configured category.
steps:
  - text: Read the error message.
    command: kubectl get csinodetopology {{node}} -o yaml
    risk: read-only
  - notOn: [openshift, tkgi]
    text: Read the syncer's log.
    command: kubectl logs -n {{csiNamespace}} -l app=vsphere-csi-controller -c vsphere-syncer --tail=200
    risk: read-only
  - route: A tag is missing
    text: Attach a tag of that category to the VM's host or cluster.
    command: govc tags.attach -c {{category}} {{tag}} {{inventoryPath}}
    runOn: govc-cli
    risk: changes
  - route: The VM is not found
    use: change-vsphere-csi-config
    text: Correct the driver's datacenters, unless it is the account's permissions that hide the VM.
  - use: restart-vsphere-csi
  - text: Check that the driver registers.
    command: kubectl get csinode {{node}} -o 'jsonpath={.spec.drivers[*].name}' | grep csi.vsphere.vmware.com
    risk: read-only
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/common/commonco/k8sorchestrator/topology.go
examples:
  matches:
    - text: >-
        {"level":"error","time":"2025-03-04T09:12:01.100Z","caller":"k8sorchestrator/topology.go:700","msg":"failed to
        retrieve topology information for Node: \"worker-3\". Error: \"failed to retrieve nodeVM\""}
      expect:
        n: worker-3
  ignores: ['Successfully retrieved topology information for Node: "worker-3"']
