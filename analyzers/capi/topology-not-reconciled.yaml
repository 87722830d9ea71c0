format: 1
id: capi/topology-not-reconciled
title: 'Changes to {{cluster|or:the cluster}} are not applied: its topology fails to reconcile'
severity: error
match:
  - any:
      - error computing the desired state of the Cluster topology
      - error reconciling the Cluster topology
      - error reading current state of the Cluster topology
      - got failure response
    unless: [got failure response with message, the object has been modified]
wraps: true
key: [cluster]
fallback: true
symptom: true
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  Cluster API cannot turn the Cluster and its ClusterClass into the objects below them, so upgrades, scaling and other
  changes wait. Where the message ends with "got failure response", a runtime extension refused, and its reason is
  only in the log of the controller, at info level.
steps:
  - use: capi-cluster-conditions
  - use: capi-find-controller
  - text: Read its log. With several replicas only the leader has the lines, so try each pod.
    command: >-
      kubectl logs -n {{controllerNamespace}} {{controllerPod}} -c manager --tail=5000 | grep -iE 'got failure response
      with message|Cluster topology' | tail -n 20
    risk: read-only
  - text: Fix the underlying error of that line.
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - use: capi-await-topology
source: kubernetes-sigs/cluster-api internal/controllers/topology/cluster/cluster_controller.go
examples:
  matches:
    - text: >-
        TopologyReconcileFailed: error computing the desired state of the Cluster topology: failed to apply patches:
        got failure response
  ignores:
    - 'I0301 10:00:00.000001 1 client.go:9] "Failed to call extension handler \"generate-patches.ext\": got failure
      response with message bad value" Cluster="north/fjord"'
