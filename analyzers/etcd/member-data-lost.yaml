format: 1
id: etcd/member-data-lost
title: An etcd member has lost {{#empty}}its data{{/empty}}{{^empty}}the end of its raft log{{/empty}}, but is still a
  member of the cluster
severity: error
confidence: likely
priority: 45
match:
  - all:
      - Was the raft log corrupted
    capture:
      - lastIndex\((?<empty>0)\)
about: none
explains:
  - $etcd-down
  - etcd/no-leader
  - etcd/peer-unreachable
  - etcd/requests-timing-out
  - kubernetes/container-crash-looping
reach: cluster
subject: etcd member
cause: >-
  The leader remembers that this member stored entries which its raft log no longer has, so the member panics at each
  start. {{#empty}}The log is empty: its data directory was removed, or is not on a persistent volume, and it came back
  under its old identity.{{/empty}}{{^empty}}Its data directory was emptied or rolled back, such as by a VM snapshot, or
  the disk lost writes.{{/empty}} It has to be removed from the cluster and added as a new member.
steps:
  - text: >-
      Check that this member's data volume is mounted and its data directory is the right one. If the old data is there,
      start it with that, and stop here. Do not restore a snapshot over healthy members.
    risk: read-only
    notOn: [managed]
  - use: rebuild-etcd-member
  - use: check-etcd
source: https://github.com/etcd-io/etcd/issues/10254
examples:
  matches:
    - text: 'panic: tocommit(88) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?'
      expect:
        cause: The log is empty
    - text: 'panic: tocommit(88) is out of range [lastIndex(61)]. Was the raft log corrupted, truncated, or lost?'
      expect:
        cause: rolled back
  ignores:
    - 'walpb: crc mismatch'
