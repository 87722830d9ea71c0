format: 1
id: csi/detach-failed
title: vCenter refuses to detach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: error
confidence: likely
match:
  - any: [failed to detach cns volume]
    capture: [$volume]
wraps: true
fallback: true
explains:
  - kubernetes/volume-multi-attach
  - csi/disk-in-use
  - kubernetes/volume-stuck-terminating
ask: [vmPath, vmSnapshot]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  vCenter refused to detach the disk from the node's VM, so the volume cannot move to another node and the old node
  cannot be removed.
usually: Usually the VM has a snapshot, often left by a backup, or another task locks it.
steps:
  - use: vsphere-csi-log
  - text: >-
      List the snapshots of the node's VM. Do not delete the VM: its attached disks may be deleted with it.
    command: govc snapshot.tree -D -vm {{vmPath}}
    runOn: govc-cli
    risk: read-only
    expect: With none, read the VM's failed and running tasks instead.
  - text: >-
      With a current backup and its owner's consent, delete a leftover snapshot. That restore point is lost and the VM
      may pause. Never revert to it: that rolls the volumes back.
    command: govc snapshot.remove -vm {{vmPath}} {{vmSnapshot}}
    runOn: govc-cli
    risk: destructive
  - use: check-attachments
source: kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/volume/manager.go
examples:
  matches:
    - text: >-
        {"level":"error","time":"2025-03-04T09:12:01.100Z","caller":"volume/manager.go:990","msg":"failed to detach
        cns volume: \"0a1b2c3d-1111-2222-3333-444455556666\" from node vm: VirtualMachine:vm-88. fault: Invalid
        configuration for device"}
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
