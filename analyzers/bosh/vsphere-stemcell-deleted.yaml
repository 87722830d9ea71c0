format: 1
id: bosh/vsphere-stemcell-deleted
title: The stemcell VM {{stemcell|or:that BOSH clones}} is gone from vCenter
severity: error
confidence: confirmed
match:
  - all: [Could not find VM for stemcell]
    capture:
      - for stemcell '+(?<stemcell>[\w-]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [stemcell]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director lists the stemcell as uploaded, but the powered-off VM {{stemcell|or:that contains it}} was deleted,
  renamed or lost with its datastore, so no VM can be cloned from it.
steps:
  - use: bosh-upload-stemcell
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/cloud.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Could not find VM for stemcell 'sc-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47'' in 'create_vm' CPI method
      expect: { stemcell: sc-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 }
  ignores:
    - Found VM for stemcell 'sc-7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47'
