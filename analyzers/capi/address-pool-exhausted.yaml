format: 1
id: capi/address-pool-exhausted
title: The IP address pool for nodes has no free address
severity: error
confidence: confirmed
match:
  - all: [failed to find free address]
  - all: [PoolExhausted]
    pattern: (?:^|\W)PoolExhausted
    from: IPAddressClaim|VSphere|ipam
explains: [capv/vm-has-no-address, capv/address-claim-unbound, capi/node-never-joined, capi/node-startup-timeout]
subject: IP address pool
cause: >-
  Every address in the IPAM pool is claimed, so new Machines get none and their VMs are not started. A rolling upgrade
  needs a spare address for each Machine that it adds before it removes an old one.
steps:
  - text: See the size and use of the pools.
    command: kubectl get inclusterippools,globalinclusterippools -A
    risk: read-only
  - text: See what uses the addresses.
    command: kubectl get ipaddressclaims.ipam.cluster.x-k8s.io -A
    risk: read-only
  - use: capi-widen-address-pool
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api-ipam-provider-in-cluster internal/controllers/ipaddressclaim_address.go
examples:
  matches:
    - text: '"Reconciler error" err="failed to find free address: no address available"'
  ignores:
    - hospital has no address available
