format: 1
id: kubernetes/claim-stuck-terminating
title: Claim {{claim}} is stuck terminating
severity: warning
confidence: likely
resources:
  - kind: PersistentVolumeClaim
    when: >-
      ((has(self.metadata.deletionTimestamp) && !(age(self.metadata.deletionTimestamp) < 600)) ||
      self.?columns.?STATUS.orValue('') == 'Terminating' || self.?status.?phase.orValue('') == 'Terminating')
    cite: [metadata.deletionTimestamp, status.phase]
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
lookUp:
  volume: self.spec.volumeName
subject: Claim {{claim}}
cause: >-
  Claim {{claim}} was deleted but is blocked by a finalizer, normally pvc-protection, which keeps it while any pod uses
  it, a finished one included. The deletion cannot be undone: when that pod is deleted, the claim is deleted, and with
  reclaim policy Delete the data is deleted too.
steps:
  - text: Read Used By, Finalizers and Volume.
    command: kubectl -n {{namespace}} describe pvc {{claim}}
    risk: read-only
  - use: retain-volume
    expect: Back it up before you continue.
  - text: >-
      Stop the workloads under Used By. The claim then disappears, and its data too unless the policy is Retain. Do not
      remove the finalizer.
    risk: destructive
    byHand: only their owner can confirm that they may stop.
  - text: Check that it is gone.
    command: kubectl wait -n {{namespace}} --for=delete pvc/{{claim}} --timeout=5m
    risk: read-only
source: The finalizer kubernetes.io/pvc-protection in Kubernetes 1.34.3 kube-controller-manager
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: ledger, namespace: books, deletionTimestamp: '2025-03-04T09:00:00Z'}
        spec: {volumeName: ledger-pv}
        status: {phase: Bound}
  ignores:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger, namespace: books}
      spec: {volumeName: ledger-pv}
      status: {phase: Bound}
