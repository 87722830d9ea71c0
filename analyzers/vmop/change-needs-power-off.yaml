format: 1
id: vmop/change-needs-power-off
title: A change to {{vm|or:a VM}} needs it to be powered off
severity: warning
confidence: confirmed
match:
  - any:
      - updates to this field is not allowed when VM power is on
      - cannot upgrade hardware version unless powered off
      - CD-ROMs is not allowed when VM is powered on
    capture: '(?<field>spec\.[\w.\[\]]+): (?:Forbidden|Invalid)'
  - all: [VM power off required to apply]
    capture: 'required to apply: (?<field>[^\n"]{1,120})'
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator changes {{field|or:this setting}} only on a VM whose spec.powerState is PoweredOff. Shutting down the
  guest is not enough, because the operator starts it again. For a node of a cluster, change the Cluster instead.
steps:
  - use: power-vm
    text: Unless it is a node of a cluster, power off the VM. What runs on it stops.
    values: { state: PoweredOff }
  - text: Apply the change again, if it was refused.
    runOn: source
    risk: changes
    byHand: its manifest is not in the bundle.
  - use: power-vm
    text: Power it on.
    values: { state: PoweredOn }
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator webhooks/virtualmachine/validation/virtualmachine_validator.go
examples:
  matches:
    - text: 'denied the request: spec.bootstrap: Forbidden: updates to this field is not allowed when VM power is on'
      expect: { field: spec.bootstrap }
  ignores:
    - 'spec.imageName: Invalid value: "a": field is immutable'
