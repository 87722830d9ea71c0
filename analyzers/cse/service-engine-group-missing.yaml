format: 1
id: cse/service-engine-group-missing
title: The edge gateway has no service engine group for load balancers
severity: error
confidence: confirmed
match:
  - any: [obtained no service engine group assignment]
    capture: gateway \[(?<gateway>[^\]]+)\]
subject: Edge gateway {{gateway|or:of the cluster}}
cause: >-
  Edge gateway {{gateway|or:of the cluster's network}} has no service engine group assigned, so no load balancer can be
  made on it, including the one for the control plane. Load balancing was not set up for this gateway, or the cluster's
  user is not allowed to view it.
steps:
  - use: cse-provider-log
  - text: On the gateway, activate Load Balancer under General Settings and add a service engine group.
    runOn: cloud-director-provider
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: cse-await-cluster
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="obtained no service engine group
        assignment for gateway [edge-a]: [nil]" controller="vcdcluster"
      expect: { g: edge-a }
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
