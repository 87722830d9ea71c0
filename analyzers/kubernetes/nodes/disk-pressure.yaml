format: 1
id: kubernetes/disk-pressure
title: '{{#node}}Node {{node}}{{/node}}{{^node}}A node{{/node}} is low on disk space (DiskPressure)'
severity: error
confidence: confirmed
priority: 20
match:
  - any:
      - NodeHasDiskPressure
      - KubeletHasDiskPressure
      - 'had condition: [DiskPressure]'
      - 'low on resource: ephemeral-storage'
      - 'low on resource: inodes'
      - 'low on resource: nodefs'
      - 'low on resource: imagefs'
      - Attempting to reclaim ephemeral-storage
      - Attempting to reclaim inodes
    capture: Node (?<node>\S+) status is now
  - all: must evict pod(s) to reclaim
    any: [ephemeral-storage, inodes, nodefs, imagefs]
  - all: [node.kubernetes.io/disk-pressure, node(s) had]
    confidence: likely
resources:
  - kind: Node
    when: condition(self, 'DiskPressure').status == 'True'
    values:
      node: self.metadata.name
    cite: status.conditions
about:
  kind: Node
  name: node
activeWhile: condition(self, 'DiskPressure').status != 'False'
explains: [kubernetes/pods-evicted, kubernetes/pod-unschedulable, kubernetes/image-cleanup-failing]
subject: Node {{node|or:of unknown name}}
cause: >-
  Free space or inodes{{#node}} on {{node}}{{/node}} fell below the kubelet's eviction threshold: by default 10% of its
  own file system, 15% of the one for images, or 5% of inodes. The kubelet evicts pods, deletes unused images and
  accepts no new pods. Images, container logs, emptyDir volumes and files written inside containers (ephemeral storage)
  are what usually fill it.
steps:
  - use: free-node-disk
  - { use: await-node-relief, values: { pressure: DiskPressure } }
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Node-pressure Eviction
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
examples:
  matches:
    - files:
        nodes.yaml: |
          apiVersion: v1
          kind: Node
          metadata:
            name: worker-2
          status:
            conditions:
              - type: DiskPressure
                status: 'True'
                reason: KubeletHasDiskPressure
    - text: >-
        Warning  Evicted  2m  kubelet  The node was low on resource: ephemeral-storage. Threshold quantity: 4Gi,
        available: 3Gi.
    - text: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
  ignores:
    - files:
        nodes.yaml: |
          apiVersion: v1
          kind: Node
          metadata:
            name: worker-2
          status:
            conditions:
              - type: DiskPressure
                status: 'False'
                reason: KubeletHasNoDiskPressure
    - 'Normal  NodeHasNoDiskPressure  2m  kubelet  Node worker-2 status is now: NodeHasNoDiskPressure'
