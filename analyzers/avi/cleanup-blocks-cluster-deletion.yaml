format: 1
id: avi/cleanup-blocks-cluster-deletion
title: The deletion of {{cluster|or:a cluster}} waits for AKO to clean up in Avi
severity: error
match:
  - any:
      - AKO deletion is in progress, requeue
      - requeue to wait AVI resource deletion for cluster
      - Wait until AVI resource deletion for cluster finishes
      - AKO clean up failed
    capture: 'for cluster: (?<namespace>[a-z0-9-]+)/(?<cluster>[a-z0-9.-]+)'
atLeast: { lasting: 15m }
explains: [kubernetes/finalizer-blocks-deletion]
platforms: [tkg]
defaults:
  cluster: [Cluster.name]
  namespace: [Cluster.namespace]
clearedBy:
  - any: [AKO finished cleanup]
subject: Cluster {{cluster|or:that is being deleted}}
cause: >-
  The AKO operator keeps its finalizer on a Cluster until AKO, inside that cluster, reports that it has removed its
  virtual services. That report has not come. It never comes if the cluster's API is gone, or its AKO cannot start or
  reach Avi.
steps:
  - text: If the cluster still answers, read AKO's log there. Fixing AKO lets the deletion finish cleanly.
    command: kubectl logs -n avi-system ako-0 --all-containers --tail=100
    runOn: workload-cluster
    risk: read-only
  - text: >-
      Otherwise delete the virtual services, VS VIPs and pools whose names begin with this cluster's namespace and name,
      and its AKO user. Their addresses stop answering.
    runOn: avi-controller
    risk: destructive
    byHand: a wrong object would cut off another cluster.
  - text: Then remove the operator's finalizer, and no other. The cluster's deletion continues, and cannot be undone.
    command: >-
      n=$(kubectl get clusters.cluster.x-k8s.io -n {{namespace}} {{cluster}} -o 'jsonpath={range
      .metadata.finalizers[*]}{@}{"\n"}{end}' | grep -nxF ako-operator.networking.tkg.tanzu.vmware.com) &&
      at=/metadata/finalizers/$((${n%%:*} - 1)) && kubectl patch clusters.cluster.x-k8s.io -n {{namespace}} {{cluster}}
      --type=json -p "$(printf '[{"op":"test","path":"%s","value":"%s"},{"op":"remove","path":"%s"}]' "$at" "${n#*:}"
      "$at")"
    runOn: management-cluster
    risk: destructive
  - text: Check that the cluster is gone.
    command: kubectl wait --for=delete clusters.cluster.x-k8s.io/{{cluster}} -n {{namespace}} --timeout=20m
    runOn: management-cluster
    risk: read-only
source: >-
  vmware-tanzu/load-balancer-operator-for-kubernetes controllers/akodeploymentconfig/cluster/cluster_controller.go,
  controllers/akodeploymentconfig/user/user_controller.go
examples:
  matches:
    - text: |
        E0304 09:00:00.000001 1 controller.go:9] "Reconciler error" err="requeue to wait AVI resource deletion for cluster: north/fjord"
        E0304 09:40:00.000001 1 controller.go:9] "Reconciler error" err="requeue to wait AVI resource deletion for cluster: north/fjord"
      expect: { cluster: fjord }
  ignores:
    - |
      I0304 09:00:00.000001 1 controller.go:9] "AKO deletion is in progress, requeue" after="1s"
      I0304 09:00:40.000001 1 controller.go:9] "AKO finished cleanup, updating Cluster condition"
