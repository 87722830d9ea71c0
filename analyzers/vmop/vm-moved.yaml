format: 1
id: vmop/vm-moved
title: "{{vm|or:A VM}} was moved out of its namespace's resource pool or folder"
severity: error
confidence: confirmed
match:
  - all: [relocated outside expected hierarchy]
    capture:
      - VM (?<namespace>[a-z0-9-]+)/(?<vm>[a-z0-9.-]+) relocated
      - expected RP (?<pool>[\w-]+) got \S+ expected folder (?<folder>[\w-]+)
  - all: [VM was moved to an unexpected ResourcePool or Folder]
key: [namespace, vm]
explains: [$machine-symptoms]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator manages a VM only inside the resource pool and folder of its vSphere Namespace. This one is elsewhere in
  vCenter, so it does nothing more with it until it is back.
steps:
  - text: >-
      Move the VM back into the namespace's resource pool{{#pool}} ({{pool}}){{/pool}} and folder{{#folder}}
      ({{folder}}){{/folder}}, or the child of each that it came from.
    runOn: vsphere-client
    risk: changes
    byHand: the message does not show which child pool it had.
  - text: Check that VM Operator manages it again.
    command: >-
      kubectl wait virtualmachines.vmoperator.vmware.com -n {{namespace}} {{vm}}
      --for=condition=VirtualMachineLocationValid --timeout=5m
    risk: read-only
source: vmware-tanzu/vm-operator pkg/providers/vsphere/vmprovider_vm.go
examples:
  matches:
    - text: >-
        VM north/db relocated outside expected hierarchy: expected RP resgroup-40 got resgroup-9, expected folder
        group-v41 got group-v41
      expect: { pool: resgroup-40 }
  ignores:
    - VirtualMachineLocationValid True
