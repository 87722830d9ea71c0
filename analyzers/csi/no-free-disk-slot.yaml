format: 1
id: csi/no-free-disk-slot
title: The node's VM has no free SCSI slot for another volume
severity: error
match:
  - all: [failed to attach]
    any:
      - MissingController
      - TooManyDevices
      - nonexisting controller
      - Number of virtual devices exceeds the maximum
    capture: [$volume]
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [$vcenter-wrappers]
defaults:
  node: [Node.name, object.node]
ask: [vmPath]
subject: Node {{node|or:that runs the pod}}
cause: >-
  The driver attaches volumes only to paravirtual SCSI controllers, 15 to each, and vCenter found no free slot on one.
  Kubernetes allows 59 volumes on a node, which needs four such controllers, so it keeps scheduling pods to a VM that
  has fewer.
steps:
  - text: List the VM's controllers and disks.
    command: govc device.ls -vm {{vmPath}}
    runOn: govc-cli
    risk: read-only
  - notOn: [cluster-api, supervisor, tkgi]
    text: If it has fewer than four SCSI controllers, add one. Do the same in its template.
    command: govc device.scsi.add -vm {{vmPath}} -type pvscsi
    runOn: govc-cli
    risk: changes
  - onlyOn: [cluster-api, supervisor, tkgi]
    text: Add nodes and spread the pods that have volumes over them, or build the nodes with four controllers.
    runOn: platform
    risk: changes
    byHand: the platform builds these VMs, so an edit on one is lost.
  - use: check-attachments
source: >-
  vmware/govmomi vim25/types (the faults); kubernetes-sigs/vsphere-csi-driver pkg/csi/service/node.go. Unverified:
  "nonexisting controller"
examples:
  matches:
    - text: >-
        failed to attach cns volume: "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault:
        (*types.MissingController)(0xc0001)
  ignores:
    - 'error cloning: Number of virtual devices exceeds the maximum for a given controller.'
