format: 1
id: capi/upgrade-still-running
title: The new version was refused because the last upgrade has not finished
severity: error
confidence: confirmed
match:
  - any:
      [
        'version cannot be changed:',
        version cannot be changed when the,
        minor version update cannot happen at this time,
      ]
    capture: [$cluster-name]
about: none
symptom: true
defaults:
  namespace: [Cluster.namespace]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The control plane or a node pool is still being created or upgraded to the version asked for before, and the version
  cannot change again until all of them have it. If that has lasted long, a Machine is stuck.
steps:
  - use: capi-list-machines
  - use: capi-cluster-conditions
  - text: Find the Machine that still has the old version or is not Running, and fix what blocks it.
    risk: changes
    byHand: what blocks it has its own cause.
  - use: capi-check-manifest
source: kubernetes-sigs/cluster-api internal/webhooks/cluster.go (v1.10.0)
examples:
  matches:
    - text: >-
        The Cluster "fjord" is invalid: version cannot be changed: [control plane is still completing a previous
        upgrade]
  ignores:
    - 'The Cluster "fjord" is invalid: field cannot be changed'
