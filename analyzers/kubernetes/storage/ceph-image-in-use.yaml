format: 1
id: kubernetes/ceph-image-in-use
title: >-
  The Ceph image of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} is still open on another node
severity: error
confidence: confirmed
match:
  - all: [is still being used, rbd image]
    capture:
      - rbd image (?<image>[\w./-]+) is still
      - $volume-name
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The RBD image{{#image}} {{image}}{{/image}} still has a watcher: another node has it mapped, typically one that lost
  contact before it could unmount. The driver refuses a second mount because two writers would corrupt it.
steps:
  - text: See which address has it open.
    command: rbd status {{image}}
    runOn: ceph-toolbox
    risk: read-only
  - text: Find the node with that address.
    command: kubectl get nodes -o wide
    risk: read-only
  - text: Take a snapshot of the image.
    command: rbd snap create {{image}}@before-release
    runOn: ceph-toolbox
    risk: changes
    expect: Remove it once the data has been checked, because it can prevent the volume from being deleted.
  - text: >-
      Stop the old pod on that node so that it unmounts. If the node does not respond, power it off, which stops all its
      pods and loses unwritten data; the watch then expires. Do not remove the lock while it runs.
    risk: disruptive
    byHand: only a person can confirm that the old node no longer writes.
  - use: await-workload
source: ceph/ceph-csi internal/rbd/rbd_attach.go
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.MountDevice failed for volume "ledger-pv" : rpc
        error: code = Internal desc = rbd image blockpool/csi-vol-17 is still being used
      expect:
        i: blockpool/csi-vol-17
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
