format: 1
id: kubernetes/claim-lost
title: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} has lost its volume'
severity: critical
confidence: confirmed
match:
  - any:
      - Bound claim has lost its PersistentVolume
      - Bound claim has lost reference to PersistentVolume
      - Two claims are bound to the same volume
resources:
  - kind: PersistentVolumeClaim
    failing: true
    when: self.status.phase == 'Lost'
    cite: status.phase
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  The claim is Lost: the PersistentVolume that it was bound to was deleted or now belongs to another claim, as after a
  partial restore. The disk behind it may still exist, so do not delete or recreate the claim yet.
steps:
  - use: describe-claim
  - text: See whether the volume exists, and which claim it belongs to.
    command: kubectl get pv
    risk: read-only
  - text: Find the disk and snapshot it.
    runOn: storage
    risk: changes
    byHand: each storage system has its own console.
  - text: >-
      Create the PersistentVolume again under the name that the claim has, pointing to that disk, with reclaim policy
      Retain and a claimRef to this claim. If the disk is gone, restore from a backup.
    risk: changes
    byHand: the disk's identifier was lost with the volume.
  - use: await-claim-bound
source: Kubernetes 1.34.3 kube-controller-manager
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: ledger, namespace: books}
        spec: {volumeName: ledger-pv}
        status: {phase: Lost}
    - text: >-
        Warning  ClaimLost  9s  persistentvolume-controller  Bound claim has lost its PersistentVolume. Data on the
        volume is lost!
  ignores:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger, namespace: books}
      spec: {volumeName: ledger-pv}
      status: {phase: Bound}
