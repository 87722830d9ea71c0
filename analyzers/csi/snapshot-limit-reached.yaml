format: 1
id: csi/snapshot-limit-reached
title: A volume has reached its limit of snapshots
severity: error
confidence: confirmed
match:
  - all: [reaches the configured maximum, snapshots]
    capture: ['source volume (?<handle>[\w-]+)', maximum \((?<limit>\d+)]
ask: [snapshotNamespace, snapshot]
subject: Volume {{handle|or:with snapshots}}
cause: >-
  The volume already has as many snapshots as the driver allows{{#limit}} ({{limit}}){{/limit}}, so new ones, and the
  backups that rely on them, fail. Old snapshots are not being pruned.
steps:
  - text: List the snapshots and their source claims.
    command: kubectl get volumesnapshots -A
    risk: read-only
  - route: Prune
    text: >-
      Once its owner agrees and no backup depends on it, delete a snapshot. That restore point is lost permanently.
    command: kubectl -n {{snapshotNamespace}} delete volumesnapshot {{snapshot}}
    risk: destructive
  - route: Raise the limit
    use: change-vsphere-csi-config
    text: Raise global-max-snapshots-per-block-volume under [Snapshot]. Long snapshot chains slow the disk.
  - route: Raise the limit
    use: restart-vsphere-csi
  - text: Check that every snapshot is ready.
    command: kubectl wait -A --for='jsonpath={.status.readyToUse}=true' volumesnapshots --all --timeout=6m
    risk: read-only
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go
examples:
  matches:
    - text: >-
        Failed to take snapshot: rpc error: code = FailedPrecondition desc = the number of snapshots on the source
        volume 0a1b2c3d reaches the configured maximum (3)
  ignores: [pool size reaches the configured maximum]
