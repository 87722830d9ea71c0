about: Frees space on a datastore that BOSH uses.
optional: [environment, otherDatastore, otherVm]
runOn: govc-cli
steps:
  - use: bosh-show-datastores
  - route: Move another VM away
    text: >-
      Move a VM that BOSH does not manage to another datastore. It keeps running. Never move BOSH's VMs or disk files by
      hand, nor a VM with Kubernetes volumes attached.
    command: govc vm.migrate -ds {{otherDatastore}} {{otherVm}}
    risk: changes
  - { use: bosh-clean-up, route: 'Delete unused stemcells' }
  - route: Add storage
    text: >-
      Enlarge the datastore, or add one in the Director's vCenter settings. Keep every datastore that has persistent
      disks in that list.
    runOn: vsphere-client
    risk: changes
    byHand: the space must come from your storage.
source: vmware/govmomi govc/USAGE.md
