format: 1
id: csi/storage-task-failed
title: vCenter's storage service (CNS) cannot create or change the volume
severity: error
confidence: likely
match:
  - any:
      - VSLM task failed
      - failed to create cns volume
      - failed to create volume with fault
      - failed to extend volume
      - failed to delete cns volume
    unless:
      - level":"info
wraps: true
fallback: true
explains: [$vcenter-wrappers, csi/driver-not-starting]
subject: The vSphere CSI driver
cause: >-
  The driver's request reached vCenter, and the task failed there. vCenter's task list and the log of its storage
  service have the full fault.
steps:
  - text: List vCenter's recent tasks, with their targets and errors.
    command: govc tasks -l -n 50
    runOn: govc-cli
    risk: read-only
  - text: Read the errors of the service.
    command: grep -i error /var/log/vmware/vsan-health/vsanvcmgmtd.log | tail -n 50
    runOn: vcenter-appliance
    risk: read-only
  - text: Fix what the failed task reports.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
    forUnknownError: true
  - use: check-claims
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/volume/manager_test.go, pkg/common/cns-lib/volume/manager.go.
  Unverified: "failed to delete cns volume"
examples:
  matches:
    - text: 'failed to create volume. Error: failed to create volume with fault: CnsFault error: VSLM task failed'
  ignores: [VSLM task succeeded]
