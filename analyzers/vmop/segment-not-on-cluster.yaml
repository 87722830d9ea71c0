format: 1
id: vmop/segment-not-on-cluster
title: vCenter has no port group for the NSX segment of {{vm|or:a VM}}
severity: error
match:
  - all: [no DVPG with NSX]
    capture: ID \\*"(?<segment>[\w-]+)
# A new segment reaches vCenter within a minute or so.
atLeast: { lasting: 5m }
explains: [$machine-symptoms, vmop/network-interface-not-ready]
subject: VM {{vm|or:of unknown name}}
cause: >-
  NSX has made the VM's segment{{#segment}} ({{segment}}){{/segment}}, but no port group for it has appeared on the VM's
  vSphere cluster. NSX creates that through its connection to vCenter, and only for hosts in the segment's transport
  zone.
steps:
  - text: >-
      Under System, Fabric, check that the compute manager is up, and that every host of the cluster is a healthy
      transport node in the overlay zone. Fix what is not.
    runOn: nsx-manager
    risk: changes
    byHand: the fix depends on what NSX reports.
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator pkg/providers/vsphere/network/nsxt.go
examples:
  matches:
    - text: no DVPG with NSX network ID "0a1b2c3d-1111" found
      expect: { segment: 0a1b2c3d-1111 }
  ignores:
    - Found DVPG with NSX network ID "0a1b2c3d-1111"
