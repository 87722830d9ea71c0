format: 1
id: tkgi/edge-capacity
title: NSX rejects the load balancer of a new cluster, most likely because its edge nodes lack capacity
severity: error
confidence: likely
match:
  - all: ['ErrorCode:502001']
    any: [loadbalancer, lb service, lb-services]
  - all: [There is no available capacity on edge node]
about: none
explains: [bosh/lifecycle-script-failed, tkgi/nsx-request-failed]
subject: NSX edge cluster
cause: >-
  NSX rejected the cluster's load balancer. The known reason is a Tier-1 gateway that was placed on edge nodes with no
  load balancer capacity left; the related errors in NSX's answer show it. Before TKGI 1.17.6, 1.18.5 and 1.19.2 that
  can happen even while other edge nodes have capacity.
steps:
  - text: >-
      See each edge node's load balancer use. Add edge nodes in pairs, or use an edge cluster that has capacity. TKGI
      1.17.6, 1.18.5 and 1.19.2 correct the placement.
    runOn: nsx-manager
    risk: changes
    byHand: the capacity must come from your edge nodes.
  - use: tkgi-run-again
source: >-
  pivotal-cf/docs-pks release-notes.html.md.erb. Unverified: "There is no available capacity on edge node"
references:
  - title: Known issues of TKGI 1.18
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.18/tkgi/GUID-release-notes.html#1-18-0-edge-capacity
examples:
  matches:
    - text: 'create loadbalancer: update lb service: [400] updateLBServiceBadRequest ErrorCode:502001 ErrorMessage:Errors validating path=[/infra/lb-services/lb-pks-1]'
  ignores:
    - 'update segment: ErrorCode:502001'
