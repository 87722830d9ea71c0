format: 1
id: kubernetes/ceph-operation-hanging
title: A storage operation hangs, and the CSI driver rejects its retries
severity: error
confidence: likely
match:
  - all: [an operation with the given Volume ID]
    capture: [$volume-name]
symptom: true
atLeast:
  count: 3
  lasting: 5m
explains:
  - kubernetes/volume-attach-failing
  - kubernetes/volume-mount-failing
  - kubernetes/volume-provisioning-failing
  - kubernetes/claim-pending
ask: [monitor]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The driver's first call for this volume never returned, so each retry is told that an operation already exists. With
  Ceph, where this is most often seen, the CSI pods cannot reach the monitors or OSDs, or Ceph is not serving I/O:
  OSDs are down or missing, or placement groups are inactive.
steps:
  - use: ceph-health
  - text: List the monitors.
    command: ceph mon dump
    runOn: ceph-toolbox
    risk: read-only
  - text: >-
      Check that the CSI pod's node reaches each monitor, on 3300 or 6789. OSDs need ports from 6800 up as well.
    command: nc -vz -w 5 {{monitor}} 3300
    runOn: node-shell
    risk: read-only
  - text: >-
      Repair Ceph or the network first. If the call still hangs, restart the provisioner pod. Restarting a node plugin
      can break FUSE and NBD mounts.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: await-workload
source: ceph/ceph-csi internal/util/idlocker.go
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = Aborted desc = an operation with the given Volume ID ledger-pv already
        exists
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
