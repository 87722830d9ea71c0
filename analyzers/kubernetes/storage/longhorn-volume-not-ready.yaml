format: 1
id: kubernetes/longhorn-volume-not-ready
title: >-
  Longhorn cannot make {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} ready for its pod
severity: error
confidence: likely
match:
  - any: [is not ready for workloads]
    capture: [$volume-name]
clearedBy:
  - any: [AttachVolume.Attach succeeded]
atLeast:
  count: 3
  lasting: 4m
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  Longhorn refuses to attach the volume because it is not ready for workloads: its replicas cannot be scheduled (often
  because of too little disk space), they have all failed, or a restore or clone is still running.
steps:
  - use: describe-longhorn-volume
  - text: Add space or recover the nodes that its conditions name, or let the restore finish.
    risk: changes
    byHand: the fix depends on its conditions.
  - use: await-longhorn-volume
source: longhorn/longhorn-manager csi/controller_server.go
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Aborted desc = volume ledger-pv is not ready for workloads
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
