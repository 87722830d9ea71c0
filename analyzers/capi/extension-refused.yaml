format: 1
id: capi/extension-refused
title: The runtime extension refuses to build {{cluster|or:the cluster}}
severity: error
match:
  - all: [got failure response with message]
    capture: got failure response with message:? (?<reason>[^\n]{1,}?)(?:" \w+=|"?$|\n)
wraps: reason
key: [cluster]
explains: [capi/topology-not-reconciled]
fallback: true
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The extension was reached, and answered with a failure. Until that is fixed no change reaches the cluster, upgrades
  and scaling included.
usually: It usually rejects a variable of the Cluster or an object that one names.
steps:
  - use: capi-list-extensions
  - use: capi-extension-log
  - use: capi-save-cluster
  - text: Correct what the message names. A changed variable can replace the nodes.
    risk: disruptive
    byHand: only the message shows what to correct.
    forUnknownError: true
  - use: capi-await-topology
source: kubernetes-sigs/cluster-api internal/runtime/client/client.go
references:
  - title: Implementing runtime extensions
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/runtime-sdk/implement-extensions
examples:
  matches:
    - text: >-
        I0301 10:00:00.000001 1 client.go:9] "Failed to call extension handler \"generate-patches.ext\": got failure
        response with message volume size is too small" Cluster="north/fjord"
      expect: { reason: '"volume size is too small"' }
  ignores:
    - 'failed to call extension handler "generate-patches.ext": got failure response'
