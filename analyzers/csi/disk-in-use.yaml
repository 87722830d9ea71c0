format: 1
id: csi/disk-in-use
title: >-
  The disk of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} is still attached to another VM
severity: error
confidence: confirmed
match:
  - all: [failed to attach]
    any: [ResourceInUse, The resource 'volume' is in use, Failed to lock the file]
    pattern: (?i)cns volume|AttachVolume|failed to attach disk
    capture: [$volume]
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [kubernetes/volume-multi-attach]
ask: [holderVmPath]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  vCenter will not attach the disk of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} because
  another VM has it or holds its lock, such as an old node that was removed or failed before detaching, or a backup proxy that
  did not release it.
steps:
  - text: See which node each volume is attached to.
    command: kubectl get volumeattachments
    risk: read-only
  - text: >-
      Find the VM that has the disk{{#handle}} (volume ID {{handle}}){{/handle}} under Monitor, Cloud Native Storage,
      Container Volumes. Do not delete that VM: its attached disks are deleted with it.
    runOn: vsphere-client
    risk: read-only
  - text: If that VM is a running node, check that it does not have the volume mounted.
    command: grep -F {{volume}} /proc/mounts
    runOn: reporting-machine
    risk: read-only
    expect: No output. Otherwise stop the pod there, and the driver detaches it.
  - notOn: [vks, supervisor]
    text: >-
      With a current backup, and the volume unmounted or that VM powered off, detach the disk from that VM. Its files
      stay, but what the VM has not yet written is lost.
    command: govc disk.detach -vm {{holderVmPath}} {{handle}}
    runOn: govc-cli
    risk: destructive
  - onlyOn: [vks, supervisor]
    text: If a backup proxy has the disk, release it with the backup product. For a node's VM, ask Broadcom's support.
    runOn: vendor-support
    risk: disruptive
    byHand: the Supervisor does not allow changes to its VMs in vCenter.
  - use: check-attachments
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/volume/manager.go; vmware-tanzu/vm-operator
  controllers/virtualmachine/volume/volume_controller_unit_test.go. Unverified: "Failed to lock the file"
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
        "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "The resource 'volume' is in
        use.". opId: "4f1"
  ignores:
    - 'Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
      "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
      "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "The operation is not allowed
      in the current state.". opId: "4f1"'
