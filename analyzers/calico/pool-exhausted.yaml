format: 1
id: calico/pool-exhausted
title: Calico has no pod IP addresses left to assign
severity: error
confidence: confirmed
priority: 20
match:
  - all: [Assigned 0 out of, requested IPv]
  - all: IPAM allocated only 0
  - any: [no configured Calico pools, No more free affine blocks]
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Calico IP pools
cause: >-
  Calico's IPAM found no free address for a pod. The pools are full or all their blocks are held by other nodes,
  addresses have leaked, or no enabled pool selects this node.
steps:
  - text: See how the pools are used.
    command: calicoctl ipam show --show-blocks
    risk: read-only
  - text: Look for leaked addresses.
    command: calicoctl ipam check
    risk: read-only
  - route: Addresses have leaked
    text: >-
      Lock the datastore, so that no address in use is released. No pod gets an address until it is unlocked.
    command: calicoctl datastore migrate lock
    risk: disruptive
  - route: Addresses have leaked
    text: Write a report of the leaked addresses.
    command: calicoctl ipam check -o ipam-report.json && test -s ipam-report.json
    risk: read-only
  - route: Addresses have leaked
    text: Release them.
    command: calicoctl ipam release --from-report ipam-report.json
    risk: changes
  - route: Addresses have leaked
    text: Unlock the datastore, even if the last step failed.
    command: calicoctl datastore migrate unlock
    risk: changes
  - route: The pools are full
    text: Add a pool inside the cluster's pod CIDR.
    risk: changes
    byHand: only the network's owner knows a free range.
  - use: check-no-pending-pod
source: 'projectcalico/calico libcalico-go/lib/ipam/ipam.go. Unverified: "IPAM allocated only 0".'
examples:
  matches:
    - text: >-
        plugin type="calico" failed (add): failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4
        addresses; No more free affine blocks and strict affinity enabled
  ignores: ['Auto-assigned 1 out of 1 IPv4s: [10.244.3.7/26]']
