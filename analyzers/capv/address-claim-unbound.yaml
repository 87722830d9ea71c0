format: 1
id: capv/address-claim-unbound
title: The address claim of {{vm|or:a VM}} is not served
severity: error
match:
  - any:
      - waiting for IP address claims to be bound
      - WaitingForIPAddress
      - WaitingForStaticIPAllocation
atLeast: { lasting: 15m }
explains: [$no-node]
subject: VM {{vm|or:of unknown name}}
cause: >-
  The VM should get a static address from an IPAM pool, and none has been given. Common reasons: the pool is exhausted,
  does not exist under the name, kind and namespace in addressesFromPools, or its IPAM controller is not running. With
  DHCP off and no pool named, it waits forever.
steps:
  - text: See the claims and the pools that they name.
    command: kubectl get ipaddressclaims.ipam.cluster.x-k8s.io -A -o wide
    risk: read-only
  - text: See the pools and their free addresses.
    command: kubectl get inclusterippools,globalinclusterippools -A
    risk: read-only
  - use: capi-widen-address-pool
  - route: No pool answers
    text: Create the pool, or repair its controller.
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/ipam/error.go
examples:
  matches:
    - text: 'WaitingForIPAddress: waiting for IP address claims to be bound'
  ignores:
    - IPAddressClaim is bound
