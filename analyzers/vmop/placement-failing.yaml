format: 1
id: vmop/placement-failing
title: No host can run {{vm|or:a VM}}
severity: error
match:
  - any: [no placement recommendations, no placement candidates]
explains: [$machine-symptoms]
ask: [computeCluster]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator found no place for the VM. A host needs free CPU and memory for the reservations of its class, each device
  that the class asks for, and a datastore of its storage policy. It must also be in an allowed zone and out of
  maintenance, with DRS on. The message does not say which is lacking.
steps:
  - use: vmop-vm-conditions
  - text: See what the classes reserve.
    command: kubectl get virtualmachineclasses -n {{namespace}} -o wide
    risk: read-only
  - text: See whether DRS is on.
    command: govc object.collect -s {{computeCluster}} configuration.drsConfig.enabled
    runOn: govc-cli
    risk: read-only
  - route: DRS is on
    text: Read the DRS faults of the vSphere cluster. Then free or add capacity, or raise the limits of the namespace.
    runOn: vsphere-client
    risk: changes
    byHand: only the administrator of vSphere knows what may be freed.
  - route: DRS is off
    text: Turn it on. It may then move VMs between hosts. Turning it off deleted the Supervisor's resource pools, so also tell Broadcom's support.
    command: govc cluster.change -drs-enabled -drs-mode fullyAutomated {{computeCluster}}
    runOn: govc-cli
    risk: changes
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator pkg/providers/vsphere/placement/zone_placement.go
examples:
  matches:
    - text: 'NotReady: no placement recommendations available'
  ignores:
    - 'Placement recommendation: host-12'
