format: 1
id: capv/clone-failing
title: vCenter fails to create or start {{vm|or:a VM}}
severity: error
match:
  - any: [CloningFailed, PoweringOnFailed, failed to reconcile VM]
    unless: [context canceled, the object has been modified]
wraps: true
fallback: true
symptom: true
subject: VM {{vm|or:of unknown name}}
cause: >-
  The provider asked vCenter to clone, configure or power on the VM, and that failed, so its Machine stays in
  Provisioning. The failed task in vCenter has the reason in full.
steps:
  - text: Read the messages of the VMs.
    command: >-
      kubectl get vspherevms -A -o jsonpath='{range .items[*]}{.metadata.name}
      {.status.conditions[*].message}{"\n"}{end}'
    risk: read-only
  - text: Read the recent tasks.
    command: govc tasks -l -n 50
    runOn: govc-cli
    risk: read-only
  - text: Fix what the failed task names. The provider retries automatically.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api-provider-vsphere controllers/vspherevm_controller.go
examples:
  matches:
    - text: 'CloningFailed: A general system error occurred'
  ignores:
    - 'Cloning: VM is being cloned'
