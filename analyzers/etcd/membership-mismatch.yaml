format: 1
id: etcd/membership-mismatch
title: "An etcd member's data does not match the cluster: cluster ID or membership mismatch"
severity: error
confidence: confirmed
priority: 40
match:
  - any:
      - cluster ID mismatch
      - has already been bootstrapped
      - member count is unequal
      - has been permanently removed from the cluster
      - the data-dir used by this member must be removed
      - error validating peerURLs
about: none
explains:
  - $etcd-down
  - etcd/no-leader
  - etcd/peer-unreachable
  - etcd/requests-timing-out
  - kubernetes/container-crash-looping
subject: etcd membership
cause: >-
  This member and its peers disagree on which cluster it belongs to. Its data folder is left from another cluster or
  from before it was removed, it was emptied without the member being added again, or it started with
  --initial-cluster-state=new or a wrong --initial-cluster list.
steps:
  - text: >-
      First compare this member's --name, --initial-cluster and peer URL with the list below, and correct them if they
      differ. Continue only if its data belongs to another cluster or to a removed member, and never with the only
      member.
    use: rebuild-etcd-member
  - use: check-etcd
source: >-
  etcd-io/etcd api/v3rpc/rpctypes/error.go, server/etcdserver/bootstrap.go,
  server/etcdserver/api/membership/cluster.go, server/etcdserver/api/rafthttp/util.go. Older and neighbouring wordings
  are from memory.
examples:
  matches:
    - text: >-
        {"level":"warn","msg":"request cluster ID
        mismatch","local-member-cluster-id":"a1b2","remote-peer-cluster-id":"c3d4"}
    - text: 'etcdmain: member 91bc3c398fb3c146 has already been bootstrapped'
  ignores: ['{"level":"info","msg":"added member","cluster-id":"a1b2"}']
