format: 1
id: kubernetes/coredns-not-synced
title: CoreDNS cannot read Services from the API server and is not ready
severity: error
down: dns
fallback: true
symptom: true
match:
  - all: [plugin/ready, Still waiting on, kubernetes]
  - all: [plugin/ready, Plugins not ready, kubernetes]
atLeast:
  count: 3
subject: CoreDNS
cause: >-
  CoreDNS stays unready until it has listed Services and endpoints. It cannot reach the API server over the pod and
  Service networks (kube-proxy, the network plugin or a firewall), or its ClusterRole lacks a permission that this
  version needs.
steps:
  - use: coredns-log
  - use: kube-proxy-log
  - route: Its log says that endpointslices is forbidden
    onlyOn: [kubeadm, other]
    notOn: [vks]
    text: Let CoreDNS read EndpointSlices, as it must from version 1.8.1 on.
    command: >-
      kubectl patch clusterrole system:coredns --type json -p
      '[{"op":"add","path":"/rules/-","value":{"apiGroups":["discovery.k8s.io"],"resources":["endpointslices"],"verbs":["list","watch"]}}]'
    risk: changes
  - route: Another cause
    text: Fix CoreDNS's path to the API server, or its ClusterRole.
    risk: changes
    byHand: the fix depends on what the log says.
  - use: await-coredns
source: 'coredns/coredns plugin/ready/ready.go. Unverified: "Still waiting on".'
references:
  - {
      title: Debugging DNS resolution,
      url: 'https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/',
    }
examples:
  matches:
    - text: |
        [INFO] plugin/ready: Still waiting on: "kubernetes"
        [INFO] plugin/ready: Still waiting on: "kubernetes"
        [INFO] plugin/ready: Still waiting on: "kubernetes"
  ignores: ['[INFO] plugin/ready: Still waiting on: "kubernetes"']
