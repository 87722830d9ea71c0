format: 1
id: nsx/subnet-still-in-use
title: The subnet {{subnet}} cannot be deleted while it has ports
severity: warning
confidence: confirmed
match:
  - all: [with stale SubnetPorts cannot be deleted]
    pattern: (?<namespace>[a-z0-9-]+)/(?<subnet>[a-z0-9.-]+) with stale SubnetPorts
  - all: [cannot delete Subnet, still attached by]
    pattern: cannot delete Subnet (?<subnet>[\w.-]+), still attached
  - all: [stale Subnet ports found while deleting Subnet]
    pattern: SubnetSet (?<namespace>[a-z0-9-]+)/(?<subnet>[a-z0-9.-]+)
# The ports of VMs that are being deleted go within minutes.
atLeast: { lasting: 10m }
key: [subnet]
explains: [kubernetes/namespace-stuck-terminating, kubernetes/finalizer-blocks-deletion]
platforms: [supervisor]
defaults:
  namespace: [object.namespace]
subject: Subnet {{subnet}}
cause: >-
  The NSX operator keeps a subnet for as long as a VM or pod has a port on it, though the message may call such a port
  stale. That also blocks the deletion of its namespace.
steps:
  - text: List the ports with their owners.
    command: >-
      kubectl get subnetports -n {{namespace}} -o
      'custom-columns=NAME:.metadata.name,SUBNET:.spec.subnet,SET:.spec.subnetSet,OWNER:.metadata.ownerReferences[*].name'
    risk: read-only
  - text: Move each owner to another subnet, or delete it if it is no longer needed. Then delete the subnet again.
    runOn: source
    risk: disruptive
    byHand: only their owners know which can be removed.
  - text: Check that the subnet is gone.
    command: >-
      out=$(kubectl get subnets.crd.nsx.vmware.com,subnetsets.crd.nsx.vmware.com -n {{namespace}} {{subnet}}
      --ignore-not-found -o name) && test -z "$out"
    risk: read-only
source: vmware-tanzu/nsx-operator pkg/controllers/subnet, pkg/controllers/subnetset
examples:
  matches:
    - text: 'denied the request: Subnet north/db with stale SubnetPorts cannot be deleted'
      expect: { subnet: db }
  ignores:
    - Successfully deleted Subnet CR
