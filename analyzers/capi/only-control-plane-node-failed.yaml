format: 1
id: capi/only-control-plane-node-failed
title: The only control plane node has failed and cannot be replaced
severity: critical
confidence: confirmed
match:
  - all: [t remediate if current replicas are less or equal]
explains: [capi/node-unhealthy]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The control plane has one replica, which has the only copy of etcd, so it is not replaced automatically. Deleting that
  Machine or its VM destroys the cluster.
steps:
  - use: capi-power-on
  - text: See which containers run. If the VM is off, power it on first.
    command: crictl ps -a
    runOn: workload-control-plane-node
    risk: read-only
  - text: Read the log of the kubelet.
    command: journalctl -u kubelet -n 100 --no-pager
    runOn: workload-control-plane-node
    risk: read-only
  - text: >-
      Repair the node in place, or restore etcd from a backup. Afterwards scale the control plane to three.
    runOn: workload-control-plane-node
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api controlplane/kubeadm/internal/controllers/remediation.go
references:
  - title: Configuring a MachineHealthCheck
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/healthchecking
examples:
  matches:
    - text: KCP can't remediate if current replicas are less or equal to 1
  ignores:
    - Remediating unhealthy machine
