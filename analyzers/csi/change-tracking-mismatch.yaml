format: 1
id: csi/change-tracking-mismatch
title: >-
  vCenter does not attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}, probably because
  changed block tracking differs from the VM's
severity: error
confidence: likely
match:
  - all: [when calling AttachDisk, vim.fault.InvalidState]
    capture: [$volume]
  - any: [Cannot attach a CBT enabled]
    capture: [$volume]
clearedBy:
  - any: [AttachVolume.Attach succeeded]
ask: [vmPath]
defaults:
  node: [Node.name, object.node]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  vCenter refuses the attach with InvalidState. The known reason is that changed block tracking (CBT) is on for the
  disk and off for the VM, or the reverse, after backup software turned it on for some nodes.
steps:
  - use: compare-change-tracking
  - use: set-node-vm-option
    text: Once the owner of the backups agrees, enable tracking for each node that lacks it. Its next backup is a full one.
    values: { option: ctkEnabled=TRUE }
  - use: check-attachments
source: >-
  https://github.com/vmware-samples/cloud-native-storage-self-service-manager/issues/12. Unverified: "Cannot attach a
  CBT enabled"
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
        "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "CnsFault error: CNS: Failed
        to attach disk when calling AttachDisk:Fault cause: vim.fault.InvalidState". opId: "4f1"
  ignores:
    - 'Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
      "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
      "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "The resource ''volume'' is in
      use.". opId: "4f1"'
