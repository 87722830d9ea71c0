format: 1
id: bosh/vsphere-power-on-failed
title: vSphere did not power on a BOSH VM
severity: error
confidence: likely
match:
  - all: [Could not power on VM]
    unless: [swap file]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - any:
      - Insufficient resources to satisfy configured failover level
      - available in the parent resource pool is insufficient
      - does not have sufficient memory resources
      - Recommendations were detected
    near: { before: 200, after: 0, capture: [$context, $task-above], any: [$cpi-signs] }
    capture: [$guid]
key: [deployment, guid]
about: none
ask: [clusterPath]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  vCenter created the VM and did not start it. The fault in its task says why. Often the cluster or resource pool has
  too little unreserved CPU or memory, HA admission control reserves the rest, or DRS is manual and so only recommends a
  host.
steps:
  - use: bosh-save-cpi-log
  - text: >-
      Read the failed Power On task, and check the cluster's DRS automation level, its admission control and the pool's
      limits.
    runOn: vsphere-client
    risk: read-only
  - route: DRS is manual
    text: Let DRS choose the host of a VM that starts. It still moves no running VM automatically.
    command: govc cluster.change -drs-mode partiallyAutomated {{clusterPath}}
    runOn: govc-cli
    risk: changes
  - { use: raise-pool-limit, route: 'The resource pool is at its limit' }
  - route: The cluster is full
    text: Add capacity, or free some.
    runOn: vsphere-client
    risk: changes
    byHand: the capacity must come from your hosts.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/vcenter_client.rb. Unverified: "available in
  the parent resource pool is insufficient", "does not have sufficient memory resources"
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Could not power on VM '<[Vim.VirtualMachine] vm-812>'' in 'create_vm' CPI method
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Insufficient resources to satisfy configured failover level for vSphere HA.' in 'create_vm' CPI method
  ignores:
    - 'Powering on VM: vm-812'
