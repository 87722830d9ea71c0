format: 1
id: csi/attach-reason-hidden
title: vCenter fails to attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}, and gives only "VSLM task failed"
severity: error
match:
  - all: [failed to attach cns volume, VSLM task failed]
    unless: [is in use, Failed to lock the file, NoPermission, CBT enabled, vim.fault.InvalidState, could not be found]
    capture:
      - $volume
      - 'to node vm: \\*"(?<vmId>VirtualMachine:vm-\d+)'
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [csi/attach-failed, csi/storage-task-failed, csi/supervisor-attach-failed, vsphere/fault-reported]
defaults:
  node: [Node.name, object.node]
ask: [vmPath]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  vCenter's disk service refused to attach the disk{{#vmId}} to {{vmId}}{{/vmId}}, and does not pass its reason to the
  driver. A well-known one is changed block tracking (CBT): backup software turns it on for the disks of a node, and
  such a disk cannot then be attached to a node that has it off. That is likely if the volume attaches to some nodes but
  not to new ones. vCenter's own log shows the real reason.
steps:
  - text: Read the real fault.
    command: grep -F -A 20 -- {{handle}} /var/log/vmware/vsan-health/vsanvcmgmtd.log | tail -n 100
    runOn: vcenter-appliance
    risk: read-only
  - use: compare-change-tracking
  - route: Changed block tracking differs
    use: set-node-vm-option
    text: Once the owner of the backups agrees, enable tracking for each node that lacks it. Its next backup is a full one.
    values: { option: ctkEnabled=TRUE }
  - route: The log shows another fault
    text: Fix what it reports. The driver retries automatically.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
  - use: check-attachments
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/volume/manager.go;
  https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/1416
examples:
  matches:
    - text: >-
        failed to attach cns volume: "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault:
        "CnsFault error: VSLM task failed". opId: "4f1"
      expect: { vm: vm-88 }
  ignores:
    - 'failed to create volume with fault: CnsFault error: VSLM task failed'
