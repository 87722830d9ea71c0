format: 1
id: capi/control-plane-preflight-failing
title: An unhealthy member blocks the control plane of {{cluster|or:the cluster}}
severity: error
match:
  - any: [Waiting for control plane to pass preflight checks]
    capture: '[Mm]achine (?<machine>[a-z0-9.-]+) reports (?<condition>\w+) condition'
atLeast: { lasting: 15m }
symptom: true
key: [cluster]
defaults:
  namespace: [Machine.namespace, Cluster.namespace]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The control plane is scaled or upgraded only while all its members are healthy, and {{machine|or:one of them}} is
  not{{#condition}} ({{condition}}){{/condition}}. The wait protects etcd, and ends automatically when the member is
  repaired.
steps:
  - use: capi-machine-conditions
  - text: Look at the control plane pods.
    command: kubectl get pods -n kube-system -l tier=control-plane -o wide
    runOn: workload-cluster
    risk: read-only
  - text: Repair the component that the condition names. Do not delete another control plane Machine meanwhile.
    runOn: workload-cluster
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-control-plane
source: kubernetes-sigs/cluster-api controlplane/kubeadm/internal/controllers/scale.go
examples:
  matches:
    - text: >-
        ControlPlaneUnhealthy: Waiting for control plane to pass preflight checks to continue reconciliation: Machine
        fjord-cp2 reports EtcdMemberHealthy condition is false
      expect: { machine: fjord-cp2 }
  ignores:
    - '[preflight] Running pre-flight checks'
