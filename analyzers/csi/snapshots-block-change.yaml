format: 1
id: csi/snapshots-block-change
title: A volume cannot be {{action}} while it has snapshots
severity: error
confidence: confirmed
match:
  - all: [with existing snapshots]
    pattern: (?:cannot|can't) be (?<action>deleted|expanded)
    capture: 'volume: (?<handle>[\w-]+) with'
  - all: [Expanding volume with snapshots is not allowed]
    set: { action: expanded }
  - all: [Deleting volume with snapshots is not allowed]
    set: { action: deleted }
key: [action]
ask: [snapshotNamespace, snapshot]
subject: Volume {{handle|or:with snapshots}}
cause: >-
  The vSphere CSI driver neither deletes nor expands a volume that has snapshots, and this one has some, often left by
  a backup tool. It can be {{action}} once the last one is gone.
steps:
  - text: List the snapshots and their source claims.
    command: kubectl get volumesnapshots -A
    risk: read-only
  - text: Also look for snapshots that were retained without their VolumeSnapshot.
    command: kubectl get volumesnapshotcontents
    risk: read-only
  - text: >-
      Once its owner agrees and no backup depends on it, delete a snapshot. That restore point is lost permanently.
      After the last one, a waiting request continues; repeat one that was refused.
    command: kubectl -n {{snapshotNamespace}} delete volumesnapshot {{snapshot}}
    risk: destructive
  - text: Check, after the next retry, that the volume is {{action}}.
    risk: read-only
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go, pkg/syncer/admissionhandler
examples:
  matches:
    - text: >-
        Warning  VolumeFailedDelete  9s  csi.vsphere.vmware.com  rpc error: code = FailedPrecondition desc = volume:
        0a1b2c3d with existing snapshots [s1] cannot be deleted, please delete snapshots before deleting the volume
      expect:
        a: deleted
    - text: >-
        admission webhook "validation.csi.vsphere.vmware.com" denied the request: Expanding volume with snapshots is not
        allowed
      expect:
        a: expanded
  ignores: [Listing volumes with existing snapshots]
