format: 1
id: vmop/zone-unusable
title: The zone that {{vm|or:a VM}} needs is not available to its namespace
severity: error
match:
  - any: [cannot use zone that is being deleted, no zones in specified namespace]
  - all: [availability zone, missing info for namespace]
    pattern: zone \\*"(?<zone>[^"\\]+)\\*" missing info for namespace (?<namespace>[a-z0-9-]+)
  - all: [no candidates remaining after applying zone constraints]
    capture: zone constraints (?<zone>[\w,-]+)
explains: [$machine-symptoms, vmop/placement-failing]
subject: VM {{vm|or:of unknown name}}
cause: >-
  A VM can be placed only in a zone of its vSphere Namespace that is not being removed, and that has all of its volumes.
  None matches{{#zone}} (it needs {{zone}}){{/zone}}. For a node, the zone comes from the failureDomain of its node
  pool.
steps:
  - text: List the zones of the namespace. Before vSphere 9, list availabilityzones instead.
    command: kubectl get zones.topology.tanzu.vmware.com -n {{namespace}}
    risk: read-only
  - text: Add the zone to the namespace, or name one that it has in the VM's zone label or the node pool's failureDomain.
    runOn: vsphere-client
    risk: changes
    byHand: the zones are a choice of vSphere's administrator.
  - use: vmop-await-vms
source: >-
  vmware-tanzu/vm-operator pkg/topology/availability_zones.go, pkg/providers/vsphere/placement/zone_placement.go,
  webhooks/virtualmachine/validation
examples:
  matches:
    - text: availability zone "zone-b" missing info for namespace north
      expect: { zone: zone-b }
  ignores:
    - Placed VM in availability zone "zone-b"
