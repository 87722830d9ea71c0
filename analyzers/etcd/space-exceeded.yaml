format: 1
id: etcd/space-exceeded
title: The etcd database has reached its space quota and refuses writes
severity: critical
confidence: confirmed
priority: 50
match:
  - any: [database space exceeded, alarm:NOSPACE, ALARM NOSPACE, 'etcdserver: no space']
    unless: [alarm disarmed, action:DEACTIVATE]
  - all: [NOSPACE, alarm]
    pattern: alarm raised|alarm NOSPACE raised
about: none
clearedBy:
  - all: [alarm disarmed, NOSPACE]
explains: [$etcd-down, etcd/slow, etcd/requests-timing-out]
reach: cluster
subject: etcd database
cause: >-
  The database has grown to its quota (--quota-backend-bytes, 2 GiB by default), so etcd raised the NOSPACE alarm and
  accepts only reads and deletes. Nothing in the cluster can change until space is freed and the alarm disarmed. Old
  revisions that were never compacted and defragmented, or a flood of objects such as events or reports, usually fill
  it.
steps:
  - use: etcd-status
  - use: snapshot-etcd
  - use: compact-etcd
  - use: defragment-etcd
    expect: If the size stays near the quota, delete the excess objects or raise --quota-backend-bytes.
  - use: disarm-etcd-alarm
  - use: check-etcd
source: 'etcd-io/etcd api/v3rpc/rpctypes/error.go, server/etcdserver/errors/errors.go. Unverified: "alarm:NOSPACE".'
references:
  - title: etcd maintenance
    url: https://etcd.io/docs/v3.7/op-guide/maintenance/
examples:
  matches:
    - text: 'Error from server: etcdserver: mvcc: database space exceeded'
    - text: memberID:1320447122 alarm:NOSPACE
    - text: |
        2025-03-02 09:10:11.000000 W | etcdserver: alarm NOSPACE raised by peer 7c3b
        2025-03-02 09:40:11.000000 I | etcdserver: alarm disarmed action:DEACTIVATE memberID:895 alarm:NOSPACE
      state: resolved
  ignores: ['{"level":"info","msg":"enabled backend quota with default value","quota-size":"2.1 GB"}']
