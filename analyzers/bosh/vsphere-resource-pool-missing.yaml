format: 1
id: bosh/vsphere-resource-pool-missing
title: The vSphere resource pool {{#name}}{{name}} {{/name}}that BOSH is set to use cannot be found
severity: error
confidence: confirmed
match:
  - all: [Could not find resource pool]
    unless: [for inventory path]
    capture:
      - resource pool '*(?<name>[^'\n]*[^'\s])
      - $guid
    near: { before: 200, after: 0, capture: [$context] }
key: [name]
about: none
ask: [clusterPath]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI looked for the resource pool {{name|or:named in its settings}} and vCenter has none by that name. It was
  renamed, moved or deleted; turning DRS off deletes every pool of a cluster. An account that is not allowed to see it
  gets the same answer.
steps:
  - text: >-
      See what vCenter has, as the account that BOSH uses. Keep the availability zone's own name: replacing a zone gives
      its instances empty disks.
    command: govc find / -type p
    runOn: govc-cli
    risk: read-only
  - { use: bosh-restore-vsphere-name, route: It was renamed }
  - route: It was deleted
    text: Create it again, with DRS on. It starts with no limit, reservation or permission of its own.
    command: govc pool.create {{clusterPath}}/Resources/{{name}}
    runOn: govc-cli
    risk: changes
  - use: bosh-run-again
source: cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/resources/resource_pool.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Could not find resource pool rp-east' in 'create_vm' CPI method
      expect: { name: rp-east }
  ignores:
    - WARN Could not find resource pool a for inventory path dc/host/c/Resources/a
