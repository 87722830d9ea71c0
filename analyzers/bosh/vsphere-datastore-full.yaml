format: 1
id: bosh/vsphere-datastore-full
title: A vSphere datastore has too little free space for a BOSH VM or disk
severity: error
confidence: confirmed
match:
  - all: [Failed to extend swap file]
    capture:
      - KB to (?<swap>\d+) KB
      - $guid
    near: { before: 200, after: 0, capture: [$context], any: [$cpi-signs] }
  - all: [Unable to create disk on any storage entity]
    confidence: likely
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
  - any:
      - Insufficient disk space on datastore
      - There is no more space for virtual disk
      - Insufficient free space on datastore
      - NoDiskSpace
    capture: ["on datastore '+(?<datastore>[^']+)'", $guid]
    near: { before: 200, after: 0, capture: [$context], any: [$cpi-signs] }
about: none
explains: [bosh/vsphere-power-on-failed]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The datastore{{#datastore}} {{datastore}}{{/datastore}} has too little free space, or no permitted datastore is
  usable. {{#swap}}Powering on a VM creates a swap file as large as its unreserved memory ({{swap}} KB here), in
  addition to its disks.{{/swap}}{{^swap}}Datastores that are in maintenance mode or that no host reaches fail in the
  same way.{{/swap}} Thin disks on a full datastore also pause the VMs that already run there.
steps:
  - text: See whether orphaned disks use the space. Each may be the only copy of an instance's data.
    command: bosh -e {{environment}} disks --orphaned
    risk: read-only
  - use: bosh-free-datastore
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/cloud.rb;
  https://github.com/cloudfoundry/bosh-vsphere-cpi-release/issues/98;
  https://github.com/ansible-collections/vmware.vmware_rest/pull/299. Unverified: "no more space for virtual disk",
  "Insufficient free space on datastore"
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Failed to extend swap file from 0 KB to 8388608 KB.' in 'create_vm' CPI method
      expect: { swap: '8388608' }
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Unable to create disk on any storage entity provided. Possible errors can be no free space' in 'create_disk' CPI method
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Insufficient disk space on datastore 'ds-02'.' in 'create_vm' CPI method
      expect: { datastore: ds-02 }
  ignores:
    - 'vmkernel: extended swap file to 8388608 KB'
