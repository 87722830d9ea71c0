format: 1
id: kubernetes/etcd-join-failing
title: A new control plane node cannot join the etcd cluster
severity: error
match:
  - any:
      - error execution phase check-etcd
      - etcd cluster is not healthy
      - error creating local etcd static pod manifest file
      - 'etcdserver: unhealthy cluster'
      - re-configuration failed due to not enough started members
      - too many learner members in cluster
      - 'etcdserver: Peer URLs already exists'
  - all: [error execution phase, can only promote a learner member]
explains: [etcd/unreachable]
subject: etcd membership
cause: >-
  etcd accepts a new member only while all listed members are healthy. Usually the list still contains a control plane
  node that was deleted without kubeadm reset, or a half-joined one; otherwise ports 2379 and 2380 are blocked between
  the nodes.
steps:
  - {
      use: etcd-members,
      expect: 'If each is a live node, open ports 2379 and 2380 between the nodes, and remove none.',
    }
  - { use: snapshot-etcd, notOn: [vks] }
  - { use: remove-etcd-member, text: This is for a member whose machine is gone or never started. }
  - { use: reset-kubeadm-node, text: 'Now go to the joining node, and no other.', notOn: $automated }
  - use: run-kubeadm-again
  - use: check-etcd
source: kubernetes/kubernetes v1.34.3 (kubeadm)
examples:
  matches:
    - text: >-
        error execution phase check-etcd: etcd cluster is not healthy: failed to dial endpoint https://10.0.4.13:2379
        with maintenance client: context deadline exceeded
  ignores: ['[check-etcd] Checking that the etcd cluster is healthy']
