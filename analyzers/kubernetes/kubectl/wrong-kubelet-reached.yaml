format: 1
id: kubernetes/wrong-kubelet-reached
title: 'The API server reaches the wrong kubelet for exec and logs: the node IP is wrong'
severity: error
confidence: likely
match:
  - all: [unable to upgrade connection, pod does not exist]
  - all: [the server could not find the requested resource, pods/log]
about: none
subject: Node {{node|or:that runs the pod}}
cause: >-
  The kubelet that answered does not know the pod. The node has registered an internal IP that reaches another machine,
  typically the NAT address that every Vagrant or VirtualBox machine shares, because it has several interfaces and no
  --node-ip.
steps:
  - text: Compare the internal addresses.
    command: kubectl get nodes -o wide
    runOn: cluster
    risk: read-only
    expect: Each node has its own, on the network that the control plane uses.
  - use: set-node-address
  - use: check-kubelets-reached
source: kubectl and kubelet 1.34
references:
  - title: Troubleshooting kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
examples:
  matches:
    - text: 'error: unable to upgrade connection: pod does not exist'
  ignores: ['error: unable to upgrade connection: container not found ("web")']
