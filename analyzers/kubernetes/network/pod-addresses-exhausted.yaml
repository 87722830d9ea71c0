format: 1
id: kubernetes/pod-addresses-exhausted
title: No pod IP addresses are left{{#node}} on {{node}}{{/node}}
severity: error
confidence: confirmed
priority: 20
match:
  - any:
      - all IPPools exhausted
      - no IP addresses available in
      - 'failed to allocate for range 0: no IP'
    capture: 'range set: (?<range>[\da-f.:]+-[\da-f.:]*[\da-f])'
  - all: [range is full, cilium]
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Pod addresses{{#range}} {{range}}{{/range}}
cause: >-
  Every address in the pod range{{#range}} {{range}}{{/range}} is reserved, so new pods get none. Either the range is
  too small for the number of pods, or reservations leaked when sandboxes were lost in a crash or runtime restart.
steps:
  - notOn: [talos]
    text: With host-local IPAM, count the reservations.
    command: find /var/lib/cni/networks -type f -name '[0-9]*' | wc -l
    runOn: node
    risk: read-only
    expect: Many more than the node has pods means a leak.
  - route: Addresses have leaked
    notOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    text: >-
      Drain the node, move aside only those reservation files whose sandbox ID no longer exists, and uncordon it.
    runOn: node
    risk: disruptive
    byHand: releasing an address that is in use would assign it twice.
  - route: Addresses have leaked
    onlyOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    use: replace-node
  - route: The range is too small
    text: Lower the node's maxPods, add nodes, or enlarge the pool.
    runOn: platform
    risk: disruptive
    byHand: only the network's owner knows a free range.
  - use: check-no-pending-pod
source: >-
  containernetworking/plugins plugins/ipam/host-local/backend/allocator/allocator.go; antrea-io/antrea
  pkg/agent/cniserver/ipam/antrea_ipam.go. Unverified: "no IP addresses available in network", "range is full".
examples:
  matches:
    - text: 'failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254'
      expect:
        range: 10.244.3.1-10.244.3.254
  ignores: [no available IPs in pool default]
