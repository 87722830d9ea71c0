format: 1
id: capi/clusterctl-no-cluster
title: clusterctl cannot reach a management cluster
severity: error
confidence: likely
match:
  - any: [failed to connect to the management cluster, management cluster not available]
wraps: true
fallback: true
subject: Cluster API
cause: >-
  clusterctl needs a working kubeconfig for the management cluster, even to generate a manifest unless the provider
  version and namespace are given.
usually: 'Common reasons: the current context is missing, stale or points at a cluster that is down.'
steps:
  - text: List the contexts.
    command: kubectl config get-contexts
    runOn: workstation
    risk: read-only
  - text: Select the management cluster's context.
    command: kubectl config use-context {{context}}
    runOn: workstation
    risk: changes
  - text: Check that the cluster answers.
    command: kubectl get --raw /readyz --request-timeout=20s
    runOn: workstation
    risk: read-only
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/cluster/proxy.go, cmd/clusterctl/client/config.go
examples:
  matches:
    - text: >-
        Error: management cluster not available. Cannot auto-discover target namespace. Please specify a target
        namespace
  ignores: [connected to the management cluster]
