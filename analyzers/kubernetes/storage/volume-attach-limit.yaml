format: 1
id: kubernetes/volume-attach-limit
title: Nodes have reached their limit of attached volumes
severity: error
confidence: confirmed
match:
  - any: [exceed max volume count]
subject: Attached volumes per node
cause: >-
  The nodes that could run the pod already have as many volumes attached as the driver or the VM allows (max volume
  count). Stale attachments count too. A vSphere VM supports at most 59 block volumes, and fewer with fewer than four
  SCSI controllers.
steps:
  - text: See each node's limit.
    command: kubectl get csinodes -o
      custom-columns='NODE:.metadata.name,DRIVER:.spec.drivers[*].name,LIMIT:.spec.drivers[*].allocatable.count'
    risk: read-only
  - text: Count the attachments by node.
    command: kubectl get volumeattachments --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
    risk: read-only
  - text: Add nodes, or spread the pods that have volumes.
    runOn: platform
    risk: changes
    byHand: each platform adds nodes in its own way.
  - use: await-scheduled
source: Kubernetes 1.34.3 kube-scheduler
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: 3 node(s) exceed max volume count.
  ignores:
    - 'Warning  FailedScheduling  9s  default-scheduler  0/3 nodes are available: 3 Too many pods.'
