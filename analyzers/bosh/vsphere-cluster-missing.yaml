format: 1
id: bosh/vsphere-cluster-missing
title: The vSphere cluster {{#name}}{{name}} {{/name}}that BOSH is set to use cannot be found
severity: error
confidence: confirmed
match:
  - all: [find cluster ']
    pattern: Can'+t find cluster '+(?<name>[^']+)'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context] }
key: [name]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI looked for the cluster {{name|or:named in its settings}} and vCenter has none by that name. It was renamed or
  moved into a folder. An account that is not allowed to see it gets the same answer.
steps:
  - text: See what vCenter has, as the account that BOSH uses.
    command: govc find / -type c
    runOn: govc-cli
    risk: read-only
  - use: bosh-restore-vsphere-name
    expect: >-
      Otherwise correct the cluster in the availability zone. Keep the zone's own name: replacing a zone gives its
      instances empty disks.
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/resources/cluster_provider.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Can't find cluster 'compute-a'' in 'create_vm' CPI method
      expect: { name: compute-a }
  ignores:
    - could not find cluster 'blue' in kubeconfig
