format: 1
id: kubernetes/longhorn-volume-faulted
title: >-
  Every replica of Longhorn {{#volume}}volume {{volume}}{{/volume}}{{^volume}}volume{{/volume}} has failed
severity: critical
confidence: confirmed
match:
  - any: [All replicas are failed]
    capture:
      - $volume-name
      - volume=(?<volume>[\w.-]+)
    confidence: likely
resources:
  - kind: Volume
    group: longhorn.io
    when: self.status.robustness == 'faulted'
    values:
      volume: self.metadata.name
    cite: status.robustness
explains: [kubernetes/longhorn-volume-not-ready]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  Longhorn has marked the volume faulted: no replica is healthy, so it cannot be used. Their nodes went down or lost
  contact with each other, or their disks filled up. The replicas usually still contain the data, so do not delete any
  of them.
steps:
  - use: describe-longhorn-volume
  - text: See where the replicas are.
    command: kubectl -n longhorn-system get replicas.longhorn.io -l longhornvolume={{volume}} -o wide
    risk: read-only
  - text: >-
      Copy the replicas' folders to other storage, keeping them sparse. Then recover their nodes and disks; Longhorn
      salvages automatically unless auto-salvage is off.
    runOn: storage
    risk: changes
    byHand: the fix depends on what happened to each node.
  - text: >-
      If it stays faulted, salvage the replica that failed last in the Longhorn UI, or restore a backup to a new volume.
      Writes that the chosen copy lacks are lost.
    runOn: storage
    risk: destructive
    byHand: a person must choose the copy.
  - use: await-longhorn-volume
source: longhorn/longhorn-manager
examples:
  matches:
    - text: |
        apiVersion: longhorn.io/v1beta2
        kind: Volume
        metadata: {name: ledger-pv, namespace: longhorn-system}
        status: {state: detached, robustness: faulted}
    - text: >-
        time="2025-03-04T09:12:01Z" level=warning msg="All replicas are failed, auto-salvaging volume" volume=ledger-pv
  ignores:
    - |
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      metadata: {name: ledger-pv, namespace: longhorn-system}
      status: {state: detached, robustness: unknown}
