format: 1
id: vmop/volumes-pending
title: '{{vm|or:A VM}} is not powered on, because its volumes are not attached'
severity: error
symptom: true
match:
  - any: [one or more persistent volumes is pending]
  - all: [persistent volume, not attached to VM]
  - all: [status update pending for persistent volume]
# Every new VM with volumes shows it for a moment.
atLeast: { lasting: 10m }
key: [namespace, vm]
explains: [$machine-symptoms]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator powers on a VM only after each volume in its spec is bound and attached, and that has not happened. The
  VM's status or the claim's events have the reason. For a node of a cluster, these are the extra volumes of its node
  pool.
steps:
  - text: Read the state of the VM's volumes.
    command: kubectl get virtualmachines.vmoperator.vmware.com -n {{namespace}} {{vm}} -o 'jsonpath={.status.volumes}'
    risk: read-only
  - text: Read the events of the claims.
    command: kubectl get events -n {{namespace}} --field-selector involvedObject.kind=PersistentVolumeClaim
    risk: read-only
  - text: Fix what they report.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what they report.
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator pkg/providers/vsphere/session/session_vm_update.go (main and v1.8.6)
examples:
  matches:
    - text: '"Reconciler error" err="persistent volume: containerd not attached to VM"'
  ignores:
    - |
      2025-03-04T09:00:00.000Z error "Reconciler error" err="one or more persistent volumes is pending"
      2025-03-04T09:30:00.000Z info "Finished Reconciling VirtualMachine"
