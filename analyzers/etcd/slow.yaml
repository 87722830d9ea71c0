format: 1
id: etcd/slow
title: 'etcd is slow: its disk or CPU cannot keep up'
severity: warning
match:
  - any:
      - apply request took too long
      - slow fdatasync
      - leader failed to send out heartbeat on time
      - failed to send out heartbeat on time
      - waiting for ReadIndex response took too long
      - server is likely overloaded
      - apply entries took too long
      - 'wal: sync duration of'
  - all: [took too long, to execute]
about: none
atLeast:
  count: 2
  within: 1m
explains: [kubernetes/leader-election-lost, etcd/requests-timing-out]
reach: cluster
subject: etcd
cause: >-
  etcd repeatedly takes longer than it should to sync or apply requests. The usual reason is slow disk I/O, such as a
  busy shared datastore; a starved CPU or a slow link between members does the same. A few such lines are normal. Many
  come with API timeouts, leader changes and restarting controllers.
steps:
  - use: watch-etcd-disk
  - use: etcd-status
  - text: Move etcd to faster storage that it does not share, and reserve CPU and memory for the control plane VMs, one
      node at a time.
    runOn: infrastructure
    risk: disruptive
    byHand: the delay is in the machines under etcd.
  - use: check-etcd
  - {
      text: Check over the next hours that etcd logs few or no slow requests.,
      runOn: control-plane-node,
      risk: read-only,
    }
source: >-
  etcd-io/etcd server/etcdserver/txn/util.go, server/etcdserver/raft.go, server/etcdserver/read/read.go; etcd 3.4.16.
  Unverified: "apply entries took too long", "wal: sync duration of".
examples:
  matches:
    - text: |-
        {"level":"warn","ts":"2025-03-02T09:10:11.000Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"1.4s","expected-duration":"1s"}
        {"level":"warn","ts":"2025-03-02T09:10:12.000Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"2.4s","expected-duration":"1s"}
        {"level":"warn","ts":"2025-03-02T09:10:13.000Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"3.4s","expected-duration":"1s"}
  ignores:
    - '{"level":"warn","ts":"2025-03-02T09:10:11.000Z","msg":"apply request took too long","took":"104ms"}'
