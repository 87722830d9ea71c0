format: 1
id: kubernetes/volume-resize-failing
title: The driver fails to expand {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: error
confidence: likely
match:
  - any: [VolumeResizeFailed, FileSystemResizeFailed, NodeExpandVolume failed]
    unless: [the object has been modified]
    capture:
      - $volume-name
wraps: true
fallback: true
clearedBy:
  - any: [FileSystemResizeSuccessful, VolumeResizeSuccessful]
defaults:
  volume: [PersistentVolume.name]
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: The larger size was accepted, but the volume or its filesystem did not grow.
usually: The storage may lack room, or the driver may expand only volumes that are not attached.
steps:
  - use: describe-claim
  - text: >-
      Back up the volume. Make room on the storage or, if the driver expands only offline, stop the workload until the
      claim shows FileSystemResizePending and then start it. The application is down meanwhile.
    risk: disruptive
    byHand: the fix depends on the driver's answer.
    forUnknownError: true
  - use: check-claim-size
source: Kubernetes 1.34.3 kubelet
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  matches:
    - text: >-
        Warning  VolumeResizeFailed  9s  external-resizer disk.example.net  resize volume "ledger-pv" failed: rpc
        error: code = Internal desc = volume is attached
  ignores:
    - Normal  FileSystemResizeRequired  9s  external-resizer disk.example.net  Require file system resize of volume on
      node
