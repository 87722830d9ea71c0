format: 1
id: capv/load-balancer-has-no-address
title: The load balancer has given no address to the control plane of {{cluster|or:the cluster}}
severity: error
match:
  - any:
      - does not yet have VIP assigned
      - does not yet have IPv4 VIP assigned
      - does not yet have IPv6 VIP assigned
      - WaitingForLoadBalancerIP
atLeast: { lasting: 15m }
explains: [capi/workload-cluster-unreachable, $no-node]
platforms: [vks, supervisor]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  No node is created until the control plane Service has a virtual IP, and it has none. Common reasons: the range of
  virtual IPs (the ingress range with NSX) is exhausted, or Avi, NSX or HAProxy is unhealthy or cannot be reached from
  the Supervisor.
steps:
  - text: Read the events of the Services that are pending.
    command: kubectl get events -n {{namespace}} --field-selector involvedObject.kind=Service
    runOn: supervisor
    risk: read-only
  - text: Count the addresses in use, and compare with the range.
    command: kubectl get services -A | grep LoadBalancer
    runOn: supervisor
    risk: read-only
  - text: Extend the range, or repair the load balancer, its credentials or its certificate.
    runOn: vsphere-client
    risk: changes
    byHand: the Supervisor takes these settings only from vCenter.
  - text: Check that the infrastructure of the cluster becomes ready.
    command: >-
      kubectl wait --for=condition=InfrastructureReady clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}}
      --timeout=15m
    runOn: supervisor
    risk: read-only
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/services/vmoperator/control_plane_endpoint.go
examples:
  matches:
    - text: 'WaitingForLoadBalancerIP: VirtualMachineService LB does not yet have VIP assigned'
  ignores:
    - Discovered API endpoint 10.0.0.9
