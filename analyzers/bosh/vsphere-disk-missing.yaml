format: 1
id: bosh/vsphere-disk-missing
title: The persistent disk {{disk|or:of an instance}} cannot be found in vSphere
severity: critical
confidence: confirmed
match:
  - all: [Could not find disk with id]
    capture:
      - with id '+(?<disk>[\w-]+)
      - Datastore '+(?<datastore>[^']+)'+ is not
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
  - all: [missing_disk, is missing]
    capture:
      - Disk '(?<disk>[\w-]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [disk]
ask: [vmCid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director has a record of {{disk|or:a persistent disk}} that the CPI cannot find{{#datastore}}, because datastore
  {{datastore}} is not accessible{{/datastore}}. Often the file still exists: Storage vMotion moved and renamed it, or
  its datastore is offline or no longer in the Director's list. It has the instance's data (etcd, on a TKGI control
  plane), so find it before anything is recreated.
steps:
  - use: bosh-show-datastores
  - text: Search each datastore for the file.
    command: govc datastore.ls -ds={{datastore}} -R -p '{{disk}}*'
    runOn: govc-cli
    risk: read-only
  - text: See which disk files the instance's VM has attached now.
    command: govc device.info -vm {{vmCid}} 'disk-*'
    runOn: govc-cli
    risk: read-only
  - text: >-
      Make the datastore accessible, or have the file put back in the Director's disk folder under its old name.
      Meanwhile do not recreate the VM, which can delete a moved disk, and do not delete the disk reference in
      cloud-check.
    runOn: vsphere-client
    risk: changes
    byHand: a person must make sure that it is the right disk.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/resources/datacenter.rb; cloudfoundry/bosh
  src/bosh-director/lib/bosh/director/problem_handlers/missing_disk.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Could not find disk with id 'disk-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47'' in 'attach_disk' CPI method
      expect: { disk: disk-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 }
  ignores:
    - Found disk with id 'disk-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47'
