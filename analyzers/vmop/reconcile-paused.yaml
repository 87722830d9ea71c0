format: 1
id: vmop/reconcile-paused
title: VM Operator is paused for {{vm|or:a VM}}
severity: warning
confidence: confirmed
match:
  - all: [Virtual Machine reconciliation paused by]
    capture: ['paused by (?<admin>Admin)', '(?<devops>DevOps)']
# Backup products pause a VM while they restore it.
atLeast: { lasting: 30m }
key: [namespace, vm]
explains: [$machine-symptoms]
ask: [vmPath]
subject: VM {{vm|or:of unknown name}}
cause: >-
  While a VM is paused, no change to its spec is applied. {{#devops}}It has the annotation that pauses it.
  {{/devops}}{{#admin}}It has the advanced setting vmservice.virtualmachine.pause in vCenter, which also blocks its
  deletion. {{/admin}}A restore or a repair that was not finished can leave it paused.
steps:
  - if: devops
    text: Once whoever paused it agrees, remove the annotation. Pending changes are then applied, and may restart the VM.
    command: >-
      kubectl annotate virtualmachines.vmoperator.vmware.com -n {{namespace}} {{vm}} vmoperator.vmware.com/paused-
      vmoperator.vmware.com/pause-reconcile-
    risk: disruptive
  - if: admin
    text: Once whoever paused it agrees, turn the setting off. Pending changes are then applied, a deletion too.
    command: govc vm.change -vm {{vmPath}} -e vmservice.virtualmachine.pause=False
    runOn: govc-cli
    risk: destructive
  - text: Check that it is no longer marked as paused.
    command: >-
      out=$(kubectl get virtualmachines.vmoperator.vmware.com -n {{namespace}} -l vmoperator.vmware.com/paused -o name)
      && ! printf '%s\n' "$out" | grep -x -- '.*/{{vm}}'
    risk: read-only
source: vmware-tanzu/vm-operator api/v1alpha2/virtualmachine_types.go, api/v1alpha5/virtualmachine_types.go
examples:
  matches:
    - text: 'VirtualMachineReconcilePaused: Virtual Machine reconciliation paused by DevOps'
      expect: { command: kubectl annotate }
  ignores:
    - Reconciliation is paused for this object
