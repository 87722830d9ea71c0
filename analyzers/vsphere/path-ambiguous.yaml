format: 1
id: vsphere/path-ambiguous
title: A vSphere name matches several objects
severity: error
confidence: likely
match:
  - any: [resolves to multiple]
    pattern: (?:path '[^']+'|default [a-z ]+) resolves to multiple
    capture:
      - path '(?<name>[^']+)'
  - any: [Multiple VMs found]
    capture:
      - path '(?<name>[^']+)'
fallback: true
explains: [$vcenter-wrappers]
subject: vSphere
cause: >-
  The client looks up an object by a short name, by a default or by a UUID, and vCenter has more than one that matches.
steps:
  - text: List the objects of that name.
    command: govc find / -name {{name}}
    risk: read-only
  - text: >-
      Give the full inventory path, starting with the datacenter. For two VMs with one UUID or host name, change the
      copy.
    runOn: reporting-machine
    risk: changes
    byHand: only you know which one is meant.
  - use: repeat-vcenter-task
source: vmware/govmomi find/error.go; kubernetes/cloud-provider-vsphere pkg/common/vclib/custom_errors.go
examples:
  matches:
    - text: default resource pool resolves to multiple instances, please specify
  ignores: [name resolves to multiple addresses]
