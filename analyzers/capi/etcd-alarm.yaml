format: 1
id: capi/etcd-alarm
title: etcd has raised {{#alarm}}the alarm {{alarm}}{{/alarm}}{{^alarm}}an alarm{{/alarm}}
severity: critical
confidence: confirmed
match:
  - all: ['reports alarms:']
    capture: 'reports alarms: (?<alarm>[A-Z]+)'
key: [cluster, alarm]
explains: [capi/control-plane-preflight-failing]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  While an alarm is active, etcd refuses writes and the control plane is not rolled out. NOSPACE means that the database
  has reached its quota. CORRUPT means that the data of a member differs from the others.
steps:
  - text: See the size and alarms of each member.
    command: >-
      kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key endpoint status --cluster -w table
    runOn: workload-cluster
    risk: read-only
  - use: capi-snapshot-etcd
  - route: NOSPACE
    text: Compact the history up to the current revision. Clients that watch an older one list again.
    command: >-
      revision=$(kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt
      --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key endpoint status -w fields |
      awk '$1 == "\"Revision\"" { print $3; exit }') && test -n "$revision" && kubectl exec -n kube-system
      etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key compact "$revision"
    runOn: workload-cluster
    risk: changes
  - route: NOSPACE
    text: Defragment the members, one after another. Each pauses meanwhile.
    command: >-
      kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key --command-timeout=5m defrag
      --cluster
    runOn: workload-cluster
    risk: disruptive
  - route: CORRUPT
    text: >-
      Replace the member that is named, and only while all the others are healthy: otherwise the quorum is lost.
    runOn: workload-control-plane-node
    risk: destructive
    byHand: a person must first decide which member has the right data.
  - text: Only then clear the alarm.
    command: >-
      kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key alarm disarm
    runOn: workload-cluster
    risk: changes
  - text: Check that no alarm is raised.
    command: >-
      out=$(kubectl exec -n kube-system etcd-{{healthyNode}} -- etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert
      /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key alarm list) && test -z "$out"
    runOn: workload-cluster
    risk: read-only
source: kubernetes-sigs/cluster-api controlplane/kubeadm/internal/workload_cluster_conditions.go
examples:
  matches:
    - text: |
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Machine
        metadata: { name: fjord-a1, namespace: north }
        status:
          conditions:
            - type: EtcdMemberHealthy
              status: 'False'
              reason: EtcdMemberUnhealthy
              message: "Etcd member reports alarms: NOSPACE"
      expect: { alarm: alarm NOSPACE }
  ignores:
    - failed to get etcd alarms
