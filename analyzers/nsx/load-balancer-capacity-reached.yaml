format: 1
id: nsx/load-balancer-capacity-reached
title: NSX has no load balancer capacity left
severity: error
confidence: confirmed
match:
  - any: [Number of loadbalancer requested exceed Edge node limit]
  - all: [nsx_ujo, There is no available capacity on edge node]
  - all: [nsx_ujo]
    any: [LbServiceLimitExceeded, exceeds the maximum number of virtual servers]
resources:
  - kind: NSXError
    when: string(self.spec.message).contains('exceed Edge node limit')
    cite: spec.message
about: none
explains: [$no-network, tkgi/edge-capacity]
reach: cluster
platforms: [$on-nsx]
ask: [unusedService, unusedNamespace]
subject: NSX edge cluster
cause: >-
  Each port of a LoadBalancer Service is a virtual server in NSX. A load balancer supports a fixed number of them for
  its size, and an edge node a fixed number of load balancers. That capacity is exhausted, so new Services stay pending.
steps:
  - text: List the Services that use it.
    command: kubectl get services -A | grep LoadBalancer
    risk: read-only
  - route: Add capacity
    text: Add edge nodes in pairs, or replace them by larger ones.
    runOn: nsx-manager
    risk: changes
    byHand: the capacity must come from your edge nodes.
  - route: Free virtual servers
    use: delete-unused-load-balancer
  - use: check-load-balancers
source: >-
  pivotal-cf/docs-pks nsxt-health.html.md.erb. Unverified: the wordings in NCP's log.
examples:
  matches:
    - text: 'message: [2025-03-04 09:12:01]10087: Number of loadbalancer requested exceed Edge node limit'
  ignores:
    - INFO nsx_ujo.ncp.nsx.lb_service Load balancer has capacity for 14 more virtual servers
