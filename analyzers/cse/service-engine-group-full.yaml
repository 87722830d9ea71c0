format: 1
id: cse/service-engine-group-full
title: The service engine groups of the edge gateway have no capacity for another virtual service
severity: error
confidence: confirmed
match:
  - any: [service engine group with free instances]
subject: The load balancer of the edge gateway
cause: >-
  Every service engine group on the gateway has reached its maximum of virtual services, so no new load balancer can be
  made. Each port of a LoadBalancer service uses one, and so does the control plane.
steps:
  - text: Compare used and allowed virtual services under the gateway's Load Balancer, Service Engine Groups.
    runOn: cloud-director
    risk: read-only
  - text: Raise the maximum, or assign another group.
    runOn: cloud-director-provider
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: cse-check-load-balancers
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="unable to find service engine group
        with free instances" controller="vcdcluster"
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
