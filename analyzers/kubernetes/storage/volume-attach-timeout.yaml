format: 1
id: kubernetes/volume-attach-timeout
title: Attaching {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} times out
severity: error
confidence: likely
match:
  - any:
      - timed out waiting for external-attacher
      - attachment timeout for volume
      - Attach timeout for volume
    capture:
      - $volume-name
      - external-attacher of (?<driver>[\w.-]+)
  - all: [AttachVolume.Attach failed]
    any: [DeadlineExceeded, context deadline exceeded]
    capture: [$volume-name]
symptom: true
clearedBy:
  - any: [AttachVolume.Attach succeeded]
explains: [kubernetes/volume-mount-failing, kubernetes/volume-attach-failing]
ask: [driverNamespace, driverPod]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The CSI driver{{#driver}} {{driver}}{{/driver}} did not attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a
  volume{{/volume}} in time. Its controller or csi-attacher container is down, or the storage system is slow or
  unreachable. A driver that attaches nothing, such as NFS, times out like this when its CSIDriver object is missing.
steps:
  - use: list-volume-attachments
  - text: Check that the driver is declared.
    command: kubectl get csidrivers
    risk: read-only
  - use: storage-driver-log
  - use: fix-storage-driver
  - use: await-pod-started
source: >-
  Kubernetes 1.34.3 kube-controller-manager. Unverified: "attachment timeout for volume", "Attach timeout for volume"
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : timed out waiting for external-attacher of disk.example.net CSI driver to attach volume v-17
      expect:
        d: disk.example.net
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : attachment timeout for volume v-17
  ignores:
    - 'Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
      "ledger-pv" : rpc error: code = Internal desc = array is busy'
