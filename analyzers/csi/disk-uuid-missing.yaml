format: 1
id: csi/disk-uuid-missing
title: The node does not see the attached disk, probably because disk.EnableUUID is off
severity: error
confidence: likely
match:
  - all: [not attached to node]
    pattern: 'disk: \w+ not attached to node'
    capture: ['for volume "(?<volume>[\w.-]+)"', '\b(?<volume>pvc-[0-9a-f]{8}-[0-9a-f-]{27})']
explains: [kubernetes/volume-mount-failing]
defaults:
  node: [Node.name, object.node, origin.node]
  namespace: [Pod.namespace, PersistentVolumeClaim.namespace]
ask: [vmPath]
subject: Node {{node|or:that runs the pod}}
cause: >-
  The volume counts as attached, but no disk with its UUID appears in the guest{{#node}} on {{node}}{{/node}}. Usually
  the VM lacks disk.EnableUUID=TRUE, without which disks show no UUID. Otherwise the disk was removed from the VM
  outside the driver.
steps:
  - notOn: [talos]
    text: See whether disks show their UUIDs.
    command: ls -l /dev/disk/by-id
    runOn: node
    risk: read-only
    expect: Names that start wwn-0x. With none, the setting is off; with some, check in vCenter that the VM has this disk.
  - use: set-node-vm-option
    values: { option: disk.EnableUUID=TRUE }
  - use: await-workload
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/osutils/linux_os_utils.go
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.MountDevice failed for volume "ledger-pv" : rpc
        error: code = NotFound desc = disk: 6000c29a11112222 not attached to node
  ignores: ['volume ledger-pv is not attached to node worker-3, skipping detach']
