format: 1
id: avi/addresses-exhausted
title: Avi has no free address for a virtual IP
severity: error
confidence: confirmed
match:
  - any: ['no Free IP available, adding to slow retry queue']
  - all: [No available free IPs]
    any: [RestOp method, error from Controller]
about: none
explains: [$no-load-balancer]
reach: cluster
ask: [unusedService, unusedNamespace]
subject: Avi's network for virtual IPs
cause: >-
  Avi allocates each virtual IP from the static range of its network, and none is free there, so new Services and
  cluster endpoints stay pending. Service Engines may use the same range, and the virtual services of a cluster that was
  removed by force keep their addresses.
steps:
  - text: Under Infrastructure, Cloud Resources, Networks, read the network's static range and its use.
    runOn: avi-controller
    risk: read-only
  - route: Add addresses
    text: Add a static range that may be used for virtual IPs. AKO retries automatically.
    runOn: avi-controller
    risk: changes
    byHand: only the network's owner knows a free range.
  - route: Free an address
    use: delete-unused-load-balancer
  - use: check-load-balancers
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/rest/dequeue_nodes.go, internal/lib/constants.go
examples:
  matches:
    - text: 'WARN key: admin/fjord--shop-web, msg: no Free IP available, adding to slow retry queue'
    - text: >-
        WARN RestOp method POST path /api/vsvip returned err HTTP code: 400; error from Controller: map[error:No
        available free IPs in network vip-120]
  ignores:
    - INFO 14 free IPs available in network vip-120
