format: 1
id: vmop/hardware-too-old-for-volumes
title: The hardware version of {{vm|or:a VM}} is too old for persistent volumes
severity: error
confidence: confirmed
match:
  - all: [unsupported hardware version, for PersistentVolumes]
    pattern: (?i)hardware version (?<found>\d+) for PersistentVolumes\. Minimum supported hardware version (?<needed>\d+)
subject: VM {{vm|or:of unknown name}}
cause: >-
  A volume can be attached only to a VM of hardware version {{needed}} or later, and this one has {{found}}, from its
  image or class.
steps:
  - use: power-vm
    text: Back up the VM, and power it off. What runs on it stops.
    values: { state: PoweredOff }
  - text: Raise its hardware version, which cannot be lowered again. A Supervisor without this field needs a newer image instead.
    command: >-
      kubectl patch virtualmachines.vmoperator.vmware.com -n {{namespace}} {{vm}} --type=merge -p
      '{"spec":{"minHardwareVersion":{{needed}}}}' && kubectl wait virtualmachines.vmoperator.vmware.com -n
      {{namespace}} {{vm}} --for='jsonpath={.status.hardwareVersion}={{needed}}' --timeout=10m
    risk: changes
  - use: power-vm
    text: Power it on.
    values: { state: PoweredOn }
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator controllers/virtualmachine/volume/volume_controller.go
examples:
  matches:
    - text: vm has an unsupported hardware version 10 for PersistentVolumes. Minimum supported hardware version 15
      expect: { command: 'minHardwareVersion":15' }
  ignores:
    - vm has hardware version 19
