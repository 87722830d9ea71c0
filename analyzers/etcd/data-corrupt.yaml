format: 1
id: etcd/data-corrupt
title: The data of an etcd member is corrupt
severity: critical
confidence: confirmed
priority: 50
match:
  - any:
      - 'etcdserver: corrupt cluster'
      - alarm:CORRUPT
      - 'walpb: crc mismatch'
      - 'wal: crc mismatch'
      - failed to recover v3 backend from snapshot
      - recovering backend from snapshot error
      - failed to find database snapshot file
      - found data inconsistency with peers
      - 'freepages: failed to get all reachable pages'
      - 'wal: max entry size limit exceeded'
      - failed to find [SNAPSHOT-INDEX].snap.db
      - 'snap: snapshot file doesn'
      - 'wal: file not found'
      - 'snap: crc mismatch'
    unless: [prometheus, tsdb]
about: none
explains: [$etcd-down, etcd/no-leader, etcd/peer-unreachable, kubernetes/container-crash-looping]
reach: cluster
subject: etcd data
cause: >-
  The member's database, snapshot or write-ahead log is damaged or differs from its peers', so it will not start or
  serve. This usually follows a power cut, a storage outage or a full disk. Restarting does not repair it.
steps:
  - { use: component-log, values: { component: etcd }, notOn: [managed] }
  - route: The other members are healthy
    use: rebuild-etcd-member
  - route: No healthy majority is left
    text: >-
      Keep a copy of every member's data folder, and then restore the newest snapshot by the platform's procedure. Later
      changes are lost.
    risk: destructive
    byHand: the snapshot and the procedure are your site's own.
  - use: check-etcd
source: >-
  etcd-io/etcd api/v3rpc/rpctypes/error.go, server/storage/wal/walpb/record.go, server/etcdserver/bootstrap.go,
  server/storage/backend.go, server/etcdserver/corrupt.go; etcd 3.4.16. Unverified: "alarm:CORRUPT". Older and
  neighbouring wordings are from memory.
examples:
  matches:
    - text: >-
        {"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot
        file (snap: snapshot file doesn't exist)"}
    - text: 'panic: freepages: failed to get all reachable pages (page 412: multiple references)'
  ignores:
    [
      '{"level":"info","msg":"initial corruption checking passed; no corruption"}',
      'panic: tocommit(88) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?',
    ]
