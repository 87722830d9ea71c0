format: 1
id: capi/clusterctl-move-too-early
title: clusterctl move refuses a cluster that is not fully provisioned
severity: error
confidence: confirmed
match:
  - all: [cannot start the move operation while]
about: none
symptom: true
defaults:
  namespace: [Cluster.namespace]
subject: clusterctl
cause: >-
  Objects are moved only when every Cluster in the namespace has its infrastructure and control plane, and every
  Machine has a Node. The one that the message names is still being built or is stuck. Nothing was moved.
steps:
  - use: capi-list-machines
  - text: Wait for that Machine or Cluster, or fix what blocks it.
    risk: changes
    byHand: what blocks it has its own cause.
  - use: capi-await-machines
    expect: Then repeat the move. Its --dry-run skips this test, so it proves nothing.
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/cluster/mover.go
examples:
  matches:
    - text: >-
        Error: cannot start the move operation while "/, Kind=" north/fjord-a1 is still provisioning the node
  ignores:
    - Performing move...
