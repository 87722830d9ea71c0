format: 1
id: cse/network-not-routed
title: The cluster's network has no edge gateway for its load balancer
severity: error
match:
  - all: [gateway reference should not be nil]
about: none
explains: [cse/cloud-director-error, cse/creation-failed, cse/cloud-director-login-failed]
subject: Cloud Director network
cause: >-
  Load balancers, including the control plane's, are virtual services on the edge gateway of the cluster's network. This
  network is connected to none, like a direct, an imported or an isolated one.
steps:
  - text: >-
      Create the cluster on a routed network of an NSX edge gateway that has the load balancer enabled. An isolated
      NSX network can be connected to such a gateway.
    runOn: cloud-director
    risk: changes
    byHand: it depends on how your VDC's networks are set up.
  - use: cse-await-cluster
source: >-
  vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go (cacheGatewayDetails), pkg/vcdsdk/ipam.go
examples:
  matches:
    - text: 'Error creating load balancer for the cluster [fjord]: [gateway reference should not be nil]'
  ignores: ['Obtained Gateway [edge-1] for Network Name [k8s] of type [NSXT_FLEXIBLE_SEGMENT]']
