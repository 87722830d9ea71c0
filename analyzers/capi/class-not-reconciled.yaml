format: 1
id: capi/class-not-reconciled
title: The ClusterClass of {{cluster|or:the cluster}} is not reconciled
severity: error
match:
  - any:
      - ClusterClass not reconciled. If this condition persists
      - ClusterClass is not successfully reconciled
symptom: true
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The Cluster waits for its ClusterClass, whose latest change has not been processed. Common reasons: the class is
  paused, one of its templates is missing, or the extension that supplies its variables does not answer.
steps:
  - use: capi-list-classes
  - text: Read the conditions of the class.
    command: >-
      kubectl get clusterclasses.cluster.x-k8s.io {{class}} -n {{classNamespace}} -o jsonpath='{range
      .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
    risk: read-only
  - route: The class is paused
    notOn: [vks, supervisor]
    text: >-
      Make sure that whoever paused it has finished, then resume it. Its pending changes reach every cluster of that
      class, which can replace their nodes.
    command: >-
      kubectl annotate clusterclasses.cluster.x-k8s.io {{class}} -n {{classNamespace}} cluster.x-k8s.io/paused-
    risk: disruptive
  - route: A condition is false
    text: Fix what the false condition names. The Cluster itself needs no change.
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-topology
source: kubernetes-sigs/cluster-api internal/controllers/topology/cluster/conditions.go
examples:
  matches:
    - text: >-
        ClusterClassNotReconciled: ClusterClass not reconciled. If this condition persists please check ClusterClass
        status.
  ignores:
    - Reconciling ClusterClass
