format: 1
id: capi/extension-unreachable
title: Cluster API cannot reach its runtime extension
severity: error
match:
  - all: [http call failed]
    any: [failed to call extension handler, failed to call DiscoverVariables for patch, failed to discover extension]
    unless: ['x509: ']
  - all: [failed to call DiscoverVariables for patch]
    unless: ['x509: ', got failure response]
reach: cluster
explains: [capi/topology-not-reconciled, capi/class-not-reconciled, vks/webhook-class-view-stale]
subject: Runtime extension
cause: >-
  A call to the runtime extension that supplies the variables and patches of a ClusterClass got no usable answer. Common
  reasons: its pod is down or not Ready, it is not registered, or the network to its Service is broken. Clusters of that
  class cannot be created, scaled or upgraded meanwhile.
steps:
  - use: capi-list-extensions
  - text: Look at its pods.
    command: kubectl get pods,endpointslices -n {{extensionNamespace}} -o wide
    risk: read-only
  - use: capi-extension-log
  - text: Fix what stops the pod from being Ready or reachable.
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-topology
source: >-
  kubernetes-sigs/cluster-api internal/runtime/client/client.go,
  internal/controllers/clusterclass/clusterclass_controller.go
references:
  - title: Implementing runtime extensions
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/runtime-sdk/implement-extensions
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to call extension handler
        \"generate-patches.ext\": http call failed: Post \"https://ext.ops.svc:443/hooks\": dial tcp 10.96.0.9:443:
        connect: connection refused" Cluster="north/fjord"
    - text: >-
        VariableDiscoveryFailed: failed to call DiscoverVariables for patch default: handler has not been registered
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to call extension handler
      \"generate-patches.ext\": http call failed: Post \"https://ext.ops.svc:443/hooks\": x509: certificate signed by
      unknown authority" Cluster="north/fjord"'
