format: 1
id: kubernetes/volume-stuck-terminating
title: Volume {{volume}} is stuck terminating
severity: warning
confidence: likely
resources:
  - kind: PersistentVolume
    when: >-
      ((has(self.metadata.deletionTimestamp) && !(age(self.metadata.deletionTimestamp) < 600)) ||
      self.?columns.?STATUS.orValue('') == 'Terminating' || self.?status.?phase.orValue('') == 'Terminating')
    cite: [metadata.deletionTimestamp, status.phase]
defaults:
  volume: [PersistentVolume.name]
subject: Volume {{volume}}
cause: >-
  PersistentVolume {{volume}} was deleted but is blocked by a finalizer: it is still bound to a claim, still attached to
  a node, or its driver has not removed the disk. While it is bound it keeps working, and it disappears once its claim
  does.
steps:
  - text: See where the volume is stored, its claim and its reclaim policy.
    command: kubectl describe pv {{volume}}
    risk: read-only
  - use: list-volume-attachments
  - use: retain-volume
    expect: Back it up before you continue.
  - text: >-
      Only if it should be deleted, stop its pods and delete its claim. With reclaim policy Delete the data is erased.
      Removing finalizers instead leaves the disk orphaned.
    risk: destructive
    byHand: only its owner can confirm that the data may be deleted.
  - text: Check that it is gone.
    command: kubectl wait --for=delete pv/{{volume}} --timeout=5m
    risk: read-only
source: The finalizer kubernetes.io/pv-protection in Kubernetes 1.34.3 kube-controller-manager
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: PersistentVolume
        metadata: {name: ledger-pv, deletionTimestamp: '2025-03-04T09:00:00Z'}
        status: {phase: Bound}
  ignores:
    - |
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: ledger-pv}
      status: {phase: Bound}
