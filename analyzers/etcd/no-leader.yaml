format: 1
id: etcd/no-leader
title: etcd has lost quorum and has no leader
severity: critical
down: etcd
priority: 30
match:
  - any:
      - 'etcdserver: no leader'
      - RAFT NO LEADER
      - failed to publish local member to cluster through raft
      - 'etcdserver: publish error'
about: none
clearedBy:
  - any: [elected leader, published local member to cluster through raft]
    unless: [failed to]
explains: [$etcd-down, etcd/requests-timing-out, etcd/peer-unreachable, etcd/slow]
reach: cluster
subject: etcd cluster
cause: >-
  A member cannot see a majority of the etcd cluster, so it has no leader and serves no request. Other members are down,
  cannot be reached on port 2380, or reject each other's certificates. A member that was added but never started counts
  against the majority too.
steps:
  - { use: component-status, text: Do this on each control plane node., values: { component: etcd } }
  - { use: component-log, values: { component: etcd }, notOn: [managed] }
  - text: >-
      Recover the missing members or their network. Do not delete a data folder or a control plane machine while quorum
      is lost. Restore a snapshot only if a majority is permanently gone, and after copying every data folder: all
      changes since the snapshot are lost.
    runOn: infrastructure
    risk: destructive
    byHand: without a leader etcd accepts no command, and the cause is in its machines or network.
  - use: check-etcd
source: >-
  etcd-io/etcd api/v3rpc/rpctypes/error.go, server/etcdserver/server.go. Unverified: "etcdserver: publish error".
references:
  - title: etcd disaster recovery
    url: https://etcd.io/docs/latest/op-guide/recovery/
examples:
  matches:
    - text: 'Error from server: rpc error: code = Unavailable desc = etcdserver: no leader'
  ignores: ['raft.node: 8e9e05c52164694d elected leader 8e9e05c52164694d at term 2']
