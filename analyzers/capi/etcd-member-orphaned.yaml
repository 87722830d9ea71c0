format: 1
id: capi/etcd-member-orphaned
title: An etcd member has no Machine
severity: error
match:
  - all: [does not have a corresponding Machine]
    unless: [assuming member is healthy]
    pattern: '[Ee]tcd member (?<member>\S+) does not have'
key: [cluster]
explains: [capi/control-plane-preflight-failing]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  etcd still counts {{member|or:a member}}, whose Machine is gone: its removal was interrupted, or the VM was deleted by
  hand. The stale member counts against the quorum, and blocks scaling and upgrades of the control plane.
steps:
  - use: capi-etcd-members
  - text: Compare them with the Machines. A member that is just joining is not stale.
    command: kubectl get machines.cluster.x-k8s.io -A -l cluster.x-k8s.io/control-plane
    risk: read-only
  - use: capi-check-etcd
    expect: Only the stale one may fail. If another does, stop and repair it first.
  - use: capi-snapshot-etcd
  - notOn: [vks, supervisor]
    text: >-
      Only if {{member|or:the member}} has neither a Machine nor a running VM, remove it. Removing a live one can lose
      the quorum.
    command: >-
      id=$(kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key member list | awk -F ', ' -v
      name={{member}} '$3 == name || $1 == name { print $1 }') && test -n "$id" && kubectl exec -n kube-system
      etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key member remove "$id"
    runOn: workload-cluster
    risk: destructive
  - onlyOn: [vks, supervisor]
    text: Ask Broadcom's support to remove the member.
    runOn: vendor-support
    risk: destructive
    byHand: VKS manages the members, and a removal by hand can leave it stuck.
  - use: capi-await-control-plane
source: kubernetes-sigs/cluster-api controlplane/kubeadm/internal/workload_cluster_conditions.go
examples:
  matches:
    - text: Etcd member fjord-cp9 does not have a corresponding Machine
      expect: { member: fjord-cp9 }
  ignores:
    - An etcd member does not have a corresponding Machine, assuming member is healthy because it has no alarms
