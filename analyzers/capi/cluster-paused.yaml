format: 1
id: capi/cluster-paused
title: Reconciliation of {{cluster|or:the cluster}} is paused
severity: warning
confidence: confirmed
match:
  - any:
      - Cluster spec.paused is set to true
      - Cluster has the cluster.x-k8s.io/paused annotation
key: [cluster]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  Cluster API does not reconcile a paused Cluster: nodes are not repaired, and changes wait. Backups, clusterctl move
  and support procedures pause clusters, and can leave them paused.
steps:
  - text: See who last set fields of the Cluster.
    command: >-
      kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} --show-managed-fields -o jsonpath='{range
      .metadata.managedFields[*]}{.manager} {.time}{"\n"}{end}'
    risk: read-only
  - text: >-
      Make sure that no move, restore or repair is in progress. After a move, the copy left behind must stay paused.
    risk: read-only
  - text: Resume it. All pending changes and repairs start, which can replace nodes.
    command: >-
      kubectl patch clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} --type merge -p '{"spec":{"paused":false}}'
    risk: disruptive
  - text: Remove the annotation that also pauses it, if it is set. That too starts the pending changes.
    command: kubectl annotate clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} cluster.x-k8s.io/paused-
    risk: disruptive
  - text: Check that it is no longer paused.
    command: >-
      out=$(kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{.spec.paused}
      {.metadata.annotations}') && ! printf '%s\n' "$out" | grep -q -e '^true' -e '[{,]"cluster.x-k8s.io/paused"'
    risk: read-only
source: kubernetes-sigs/cluster-api internal/controllers/topology/cluster/conditions.go
examples:
  matches:
    - text: 'Paused: Cluster spec.paused is set to true'
  ignores:
    - Unpausing reconciliation for this object
