format: 1
id: bosh/vm-missing
title: The VM of {{instance|or:an instance}} no longer exists
severity: error
confidence: confirmed
match:
  - all: ['VM for ']
    any: [with cloud ID, missing_vm, ': VM for']
    pattern: VM for '(?<instance>[\w.-]+/[\w-]+)[^\n]* missing\.
    capture:
      - cloud ID '(?<vm>[\w-]+)
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [VM with cloud ID, missing]
    pattern: VM with cloud ID [`'](?<vm>[\w-]+)' missing
    capture: [$guid, $instance]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Bosh::Clouds::VMNotFound]
    unless: [delete_vm, WARN]
    pattern: CPI error
    capture:
      - (?<vm>vm-[\da-f-]{36})
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: { kind: BoshInstance, name: instance }
explains: [bosh/agent-unresponsive]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The Director has a record of a VM for {{instance|or:an instance}} that the infrastructure cannot find. It was deleted,
  renamed or removed from the inventory outside BOSH, or lost with its host or datastore.
steps:
  - text: On vSphere, look for the VM. If it was only renamed or unregistered, put it back instead of recreating it.
    command: govc find / -type m -name {{vm}}
    runOn: govc-cli
    risk: read-only
  - use: bosh-cloud-check
    text: >-
      Make sure that the instance's persistent disk still exists, then recreate the VM. Its system and ephemeral disks
      are rebuilt.
  - use: bosh-check-vms
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/problem_handlers/missing_vm.rb. Unverified: "VM with cloud ID"
references: [{ title: Repairing VMs with cloud check, url: 'https://bosh.io/docs/cck/' }]
examples:
  matches:
    - text: 4  missing_vm  VM for 'worker/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (1)' with cloud ID 'vm-2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9' missing.
      expect: { vm: vm-2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9 }
    - text: "Problem 1 of 1: VM with cloud ID `vm-2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9' missing."
  ignores:
    - 'Scanning 3 VMs: 3 OK, 0 unresponsive, 0 missing, 0 unbound'
