format: 1
id: etcd/requests-timing-out
title: Requests to etcd time out
severity: error
fallback: true
match:
  - any: ['etcdserver: request timed out', 'etcdserver: too many requests']
about: none
explains: [kubernetes/leader-election-lost]
subject: etcd
cause: >-
  etcd did not commit requests in time, so API calls fail. Its disk is too slow, its CPU is starved, or its members are
  losing contact with each other and electing new leaders.
steps:
  - use: component-log
    values: { component: etcd }
    expect: '"slow fdatasync" points to the disk, and peer errors to the network.'
  - use: watch-etcd-disk
  - text: Move etcd to faster storage that it does not share, and reserve CPU and memory for the control plane VMs, one
      node at a time.
    runOn: infrastructure
    risk: disruptive
    byHand: the delay is in the machines under etcd.
  - use: check-etcd
source: etcd-io/etcd api/v3rpc/rpctypes/error.go
examples:
  matches:
    - text: 'Error from server: etcdserver: request timed out'
  ignores: ['Error from server (Timeout): request timed out']
