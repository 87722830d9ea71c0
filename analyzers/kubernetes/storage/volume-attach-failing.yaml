format: 1
id: kubernetes/volume-attach-failing
title: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}} cannot be attached to its node'
severity: error
confidence: likely
match:
  - any: [AttachVolume.Attach failed]
    capture:
      - $volume-name
wraps: true
fallback: true
symptom: true
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [kubernetes/volume-mount-failing]
lookUp:
  attachment: >-
    only(resources('VolumeAttachment').filter(a, a.?spec.?source.?persistentVolumeName.orValue('') ==
    values.volume).map(a, a.metadata.name))
ask: [driverNamespace, driverPod]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The storage driver did not attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} to the pod's
  node, so the pod stays in ContainerCreating.
steps:
  - use: list-volume-attachments
  - text: Read the attachment's error.
    command: kubectl describe volumeattachment {{attachment}}
    risk: read-only
  - use: storage-driver-log
  - use: fix-storage-driver
  - use: await-pod-started
source: Kubernetes 1.34.3 kube-controller-manager
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = array is busy
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
