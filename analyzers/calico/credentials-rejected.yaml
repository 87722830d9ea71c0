format: 1
id: calico/credentials-rejected
title: The API server rejects the token of the Calico CNI plugin{{#node}} on {{node}}{{/node}}
severity: error
confidence: confirmed
priority: 15
match:
  - all: [error getting ClusterInformation, Unauthorized]
    unless: forbidden
  - all: ['connection is unauthorized: Unauthorized']
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Calico CNI plugin{{#node}} on {{node}}{{/node}}
cause: >-
  The plugin uses a token in /etc/cni/net.d/calico-kubeconfig that calico-node should refresh, and it is no longer
  valid, so pods can be neither started nor stopped. It expired because calico-node was not running or did not refresh
  it, the clock jumped, or Calico was removed and its files left behind.
steps:
  - use: list-pods
    values: { selector: 'k8s-app=calico-node' }
  - text: Restart calico-node, one node at a time, so that it writes a new token.
    command: kubectl -n {{agentNamespace}} rollout restart daemonset/calico-node
    risk: disruptive
  - text: Wait for the restart.
    command: kubectl rollout status -n {{agentNamespace}} daemonset/calico-node --timeout=20m
    risk: read-only
  - use: check-no-pending-pod
source: projectcalico/calico cni-plugin/pkg/plugin/plugin.go
examples:
  matches:
    - text: >-
        plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
    - text: 'plugin type="calico" failed (add): connection is unauthorized: Unauthorized'
  ignores: ['error getting ClusterInformation: resource does not exist']
