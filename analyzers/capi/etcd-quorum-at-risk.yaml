format: 1
id: capi/etcd-quorum-at-risk
title: A failed control plane Machine is not replaced, because etcd would lose its quorum
severity: critical
confidence: confirmed
match:
  - any:
      - could result in etcd loosing quorum
      - could result in etcd losing quorum
      - could result in etcd quorum loss
      - or in etcd quorum loss
      - can lead to etcd quorum loss
explains: [capi/control-plane-preflight-failing, capi/node-unhealthy]
ask: [downNode]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  Too few of the other etcd members are healthy for this one to be removed safely, so the control plane controller
  waits. Deleting a control plane Machine or VM by hand now can break the cluster permanently.
steps:
  - use: capi-etcd-members
    text: >-
      If the quorum is already lost, kubectl does not answer: continue with the repair of a member.
  - use: capi-check-etcd
    expect: It names those that are down.
  - use: capi-snapshot-etcd
  - { use: capi-power-on, with: { node: downNode } }
  - text: >-
      Otherwise recover a failed member in place: free its disk or restore its network. If most members are permanently
      lost, restore from a snapshot with the vendor.
    runOn: workload-control-plane-node
    risk: changes
    byHand: the fix depends on why the member is down.
  - use: capi-check-etcd
source: >-
  kubernetes-sigs/cluster-api controlplane/kubeadm/internal/controllers/remediation.go. Unverified: "could result in
  etcd losing quorum"
references:
  - title: Configuring a MachineHealthCheck
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/healthchecking
examples:
  matches:
    - text: KCP can't remediate this machine because this could result in etcd loosing quorum
  ignores:
    - etcd cluster projected after remediation of fjord-cp2
