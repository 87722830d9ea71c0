format: 1
id: bosh/vsphere-no-placement
title: No vSphere cluster has the memory or datastore space for a new VM
severity: error
confidence: confirmed
match:
  - all: [No valid placement found for]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - all: ['Error 100: No available resources']
    near: { before: 200, after: 0, capture: [$context] }
  - all: [There is no datastore matching pattern or required space available]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
ask: [datastore]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI found no place for a VM or disk of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the
  deployment}}{{/guid}}: no cluster or resource pool of the zone has enough free memory together with a datastore
  that matches the configured names and has enough free space. A datastore that was renamed, is in maintenance
  or is not mounted on the hosts counts as absent.
steps:
  - use: bosh-save-cpi-log
  - use: bosh-free-datastore
  - route: A datastore is in maintenance
    text: When its maintenance has finished, take it out of maintenance mode.
    command: govc datastore.maintenance.exit -ds {{datastore}}
    runOn: govc-cli
    risk: changes
  - { use: raise-pool-limit, route: 'The resource pool lacks memory' }
  - route: A name is wrong, or the hosts are full
    text: Correct the datastore names in the Director's vCenter settings, or add memory to the cluster.
    runOn: vsphere-client
    risk: changes
    byHand: the capacity must come from your hosts and storage.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/vm_config.rb; the first CLI's and
  older Directors' wordings are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'No valid placement found for VM compute and storage requirement' in 'create_vm' CPI method
    - text: 'Error: No valid placement found for disks:'
    - text: 'Error 100: No available resources'
  ignores:
    - Found a valid placement for the VM on cluster c1
