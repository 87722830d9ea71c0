format: 1
id: bosh/vsphere-network-missing
title: The vSphere network {{#name}}{{name}} {{/name}}that BOSH is set to use cannot be found
severity: error
confidence: confirmed
match:
  - any: [Invalid network ', Could not find network ']
    pattern: (?:Invalid|Could not find) network '+(?<name>[^']+)'
    near: { before: 200, after: 0, capture: [$context], any: [$cpi-signs] }
    capture: [$guid]
key: [name]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI looked for the network {{name|or:named in its settings}} and vCenter has none by that name. The port group or
  NSX segment was renamed or deleted, or does not reach the hosts of this cluster. An account that is not allowed to see
  it gets the same answer.
steps:
  - text: See what vCenter has, as the account that BOSH uses.
    command: govc find / -type n -type g -type o
    runOn: govc-cli
    risk: read-only
  - use: bosh-restore-vsphere-name
    expect: >-
      An NSX segment is renamed in NSX instead. Otherwise correct the name in the BOSH network, which recreates the VMs
      on it.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/resources/nic.rb and vm_creator.rb
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Invalid network 'pg-k8s'' in 'create_vm' CPI method
      expect: { name: pg-k8s }
  ignores:
    - "docker: Invalid network 'bridge0'"
