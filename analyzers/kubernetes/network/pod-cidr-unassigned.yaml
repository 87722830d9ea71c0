format: 1
id: kubernetes/pod-cidr-unassigned
title: Nodes have no pod CIDR
severity: error
confidence: confirmed
priority: 25
match:
  - any:
      - pod cidr not assigned
      - Spec.PodCIDR is empty for Node
      - required IPv4 PodCIDR not available
  - any: [CIDRNotAvailable, there are no remaining CIDRs left to allocate]
    set:
      full: yes
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - kubernetes/flannel-not-running
  - kubernetes/network-plugin-missing
  - kubernetes/node-not-ready
  - antrea/agent-down
  - kubernetes/cilium-agent-down
  - kubernetes/container-crash-looping
subject: Pod CIDR allocation
cause: >-
  The network plugin needs spec.podCIDR on its node, and it is empty. {{#full}}The cluster's pod range has no block
  left: a /24 per node is the default, so a small range serves few nodes.{{/full}}{{^full}}Usually kubeadm init was
  run without --pod-network-cidr, so the controller manager allocates none; otherwise the range is too small for this
  many nodes.{{/full}}
steps:
  - text: See each node's pod CIDR.
    command: kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR
    risk: read-only
  - notOn: [cluster-api, supervisor, tkgi, openshift, managed]
    use: change-component-setting
    values: { component: kube-controller-manager }
    text: >-
      Set --allocate-node-cidrs=true and a large enough --cluster-cidr that matches the plugin's network and contains
      the blocks already assigned.
  - onlyOn: [cluster-api, supervisor, tkgi, openshift, managed]
    text: >-
      The platform sets the pod range once, when it builds a cluster. Use only the nodes that have a block, or build a
      new cluster with a larger range and move the workloads.
    runOn: platform
    risk: disruptive
    byHand: the range of a running cluster cannot be changed here.
  - text: Check that every node has one.
    command: >-
      all=$(kubectl get nodes -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR) && ! printf '%s\n' "$all" | grep
      'none>'
    risk: read-only
    expect: It prints nothing.
source: >-
  flannel-io/flannel pkg/subnet/kube/kube.go; antrea-io/antrea pkg/agent/agent.go,
  third_party/ipam/nodeipam/ipam/range_allocator.go, third_party/ipam/nodeipam/ipam/cidrset/cidr_set.go. Unverified:
  "required IPv4 PodCIDR not available".
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 1 main.go:332] Error registering network: failed to acquire lease: node "worker-2" pod
        cidr not assigned
    - text: 'Normal  CIDRNotAvailable  2m  cidrAllocator  Node worker-9 status is now: CIDRNotAvailable'
  ignores: ['"Set node PodCIDR" node="worker-2" podCIDRs=["10.244.2.0/24"]']
