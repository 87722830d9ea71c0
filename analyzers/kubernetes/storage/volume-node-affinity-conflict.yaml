format: 1
id: kubernetes/volume-node-affinity-conflict
title: A pod's volume is tied to nodes that the pod cannot run on
severity: error
confidence: confirmed
match:
  - any:
      - had no available volume zone
      - volume node affinity conflict
      - match PersistentVolume's node affinity
      - NoVolumeZoneConflict
lookUp:
  volume: >-
    only(self.spec.volumes.filter(v, has(v.persistentVolumeClaim)).map(v, lookup('PersistentVolumeClaim',
    self.metadata.namespace, v.persistentVolumeClaim.claimName).spec.volumeName))
subject: Pod {{pod|or:with a bound volume}}
cause: >-
  The pod's PersistentVolume can be used only on certain nodes or in one zone (volume node affinity conflict), and none
  of those can run the pod. The node of a local volume was removed, renamed, cordoned or is full, its zone label
  changed, or the pod's volumes are in different zones.
steps:
  - text: Find the pod's volumes.
    command: kubectl -n {{namespace}} get pvc
    risk: read-only
  - text: Read Node Affinity.
    command: kubectl describe pv {{volume}}
    risk: read-only
  - text: Compare it with the nodes.
    command: kubectl get nodes --show-labels
    risk: read-only
  - text: >-
      Recover, uncordon or make room on a node that matches. If that node is permanently gone, restore the data to a new
      claim. Deleting the old claim can erase the only copy. For new volumes, use a class with volumeBindingMode
      WaitForFirstConsumer.
    risk: changes
    byHand: the fix depends on what happened to that node.
  - use: await-scheduled
source: Kubernetes 1.17.5 and 1.34.3 kube-scheduler. Older and neighbouring wordings are from memory.
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: 3 node(s) had volume node affinity
        conflict.
    - text: |
        1 node(s) had
        volume node affinity conflict.
  ignores:
    - "Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: 3 node(s) didn't match Pod's node
      affinity/selector."
