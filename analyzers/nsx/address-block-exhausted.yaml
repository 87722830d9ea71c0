format: 1
id: nsx/address-block-exhausted
title: An NSX IP block or pool is exhausted
severity: error
priority: 20
match:
  - any:
      - IPBlockExhausted
      - IP_BLOCK_EXHAUSTED
      - IP_POOL_EXHAUSTED
      - IPPoolExhausted
      - does not have spare capacity to satisfy
      - Insufficient free IP addresses to allocate from the pool
      - Insufficient free resources to perform operation on pool
explains: [$no-network, kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
ask: [unusedService, unusedNamespace]
subject: NSX address space
cause: >-
  NSX has no subnet or address left to allocate. Each namespace takes a whole subnet from the pod IP block, and each
  load balancer and SNAT rule an address from an external pool, so new namespaces, pods or Services stay without a
  network.
steps:
  - text: List the load balancers that use addresses.
    command: kubectl get services -A | grep LoadBalancer
    risk: read-only
  - route: Add addresses
    text: >-
      See in NSX Manager which block or pool is full, and add a range through the platform: the Supervisor's workload
      network, or a TKGI network profile.
    runOn: platform
    risk: changes
    byHand: only the network's owner knows a free range.
  - route: Free an external address
    use: delete-unused-load-balancer
  - use: check-no-pending-pod
source: >-
  vmware-tanzu/nsx-operator (NSX error 520012). Unverified: "IPBlockExhausted", "IP_BLOCK_EXHAUSTED",
  "IP_POOL_EXHAUSTED", "IPPoolExhausted", "Insufficient free IP addresses to allocate from the pool", "Insufficient free
  resources to perform operation on pool".
examples:
  matches:
    - text: >-
        nsx_ujo.ncp.nsx.policy.nsxapi IpAddressBlock with max size does not have spare capacity to satisfy new block
        subnet of size 256
  ignores: [nsx_ujo.ncp allocated subnet 10.244.8.0/24 from IP block]
