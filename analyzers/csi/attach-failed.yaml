format: 1
id: csi/attach-failed
title: vCenter refuses to attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: error
confidence: likely
match:
  - any: [failed to attach cns volume]
    capture:
      - $volume
wraps: true
fallback: true
clearedBy:
  - any: [AttachVolume.Attach succeeded]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  vCenter refused to attach the disk of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} to the
  node's VM, so the pod stays in ContainerCreating. The failed task in vCenter has the details.
steps:
  - text: See which node each volume is attached to.
    command: kubectl get volumeattachments
    risk: read-only
  - use: vsphere-csi-log
  - text: >-
      Open the volume under Monitor, Cloud Native Storage, Container Volumes, and read the VM's failed tasks.
    runOn: vsphere-client
    risk: read-only
    expect: Which VM has the disk, whether its datastore is accessible, and the reason for the fault.
  - text: Fix what the fault names. The driver retries automatically.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
    forUnknownError: true
  - use: check-attachments
source: kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/volume/manager.go
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
        "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "The operation is not
        allowed in the current state.". opId: "4f1"
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
