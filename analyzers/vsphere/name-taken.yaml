format: 1
id: vsphere/name-taken
title: 'vSphere already has a VM or file of that name{{#name}}: {{name}}{{/name}}'
severity: error
confidence: likely
match:
  - all:
      - The name '
      - already exists
    pattern: The name '+(?<name>[^']+)'+ already exists
    unless: [DEBUG]
  - any:
      - vim.fault.DuplicateName
      - 'ServerFaultCode: DuplicateName'
    unless: [DEBUG]
  - all: [Cannot complete the operation because the file or folder, already exists]
    unless: [DEBUG]
fallback: true
explains: [$vcenter-wrappers]
ask: [leftoverPath]
subject: vSphere
cause: >-
  The folder or datastore already has an object with this name: left by an attempt that failed halfway, or belonging to
  another cluster of the same name.
steps:
  - text: Find it.
    command: govc find / -name {{name}}
    risk: read-only
  - route: It is a leftover
    text: When sure that nothing owns it, rename it.
    command: govc object.rename {{leftoverPath}} {{name}}-old
    risk: changes
  - route: It belongs to something else
    text: Give the new object another name or folder.
    runOn: source
    risk: changes
    byHand: it is set where the object is defined.
  - use: repeat-vcenter-task
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/ruby_vim_sdk/server_objects.rb (fault name); public reports.
  Unverified: "ServerFaultCode: DuplicateName"
examples:
  matches:
    - text: "error cloning: The name 'fjord-cp-1' already exists."
      expect:
        value: fjord-cp-1
  ignores: [namespace fjord already exists]
