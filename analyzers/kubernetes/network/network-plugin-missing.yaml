format: 1
id: kubernetes/network-plugin-missing
title: No pod network (CNI) plugin is set up{{#node}} on {{node}}{{/node}}
severity: error
down: cni
confidence: confirmed
priority: 10
match:
  - any:
      - cni plugin not initialized
      - cni config uninitialized
      - No CNI configuration file in
      - NetworkPluginNotReady
      - No networks found in /etc/cni
      - network plugin is not ready
      - Network plugin returns error
      - no valid networks found in /etc/cni
    unless: [failed to load cni during init]
explains:
  - kubernetes/node-not-ready
  - kubernetes/pod-unschedulable
  - kubernetes/condition-failing
  - kubernetes/pod-sandbox-failing
  - kubernetes/workload-unavailable
  - kubernetes/pod-not-ready
reach: cluster
ask: [networkPluginManifest]
subject: Pod network{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime finds no CNI configuration in /etc/cni/net.d, so the node stays NotReady and pods that need the pod
  network, CoreDNS among them, cannot start. No network plugin has been installed, which kubeadm leaves to you, or its
  agent on this node has not started, often because its image cannot be pulled.
steps:
  - use: list-network-agents
  - notOn: [talos, k3s, microk8s, tkgi, openshift]
    text: Look for its configuration.
    command: ls -l /etc/cni/net.d
    runOn: node
    risk: read-only
    expect: If a file is there and the agent is running, restart the container runtime.
  - route: No plugin is installed
    notOn: [vks, tkg, cse, supervisor, tkgi, openshift, managed, rke2, k3s, microk8s, kind, minikube]
    text: >-
      Install one network plugin, such as Antrea, Calico, Cilium or flannel, from a manifest that has the cluster's pod
      CIDR.
    command: kubectl apply -f {{networkPluginManifest}}
    risk: changes
  - route: Its agent does not start
    text: Describe the agent's pod on this node, and repair what stops it. Do not install a second plugin.
    risk: changes
    byHand: the fix depends on the pod's state.
  - text: Check that the nodes are Ready.
    command: kubectl wait --for=condition=Ready nodes --all --timeout=10m
    risk: read-only
source: >-
  containerd/containerd internal/cri/server/status.go; containerd 1.6.20; kubernetes/kubernetes v1.17.5 (kubelet).
  Unverified: "No CNI configuration file in", "No networks found in /etc/cni". Older and neighbouring wordings are
  from memory.
examples:
  matches:
    - text: >-
        "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady
        message:Network plugin returns error: cni plugin not initialized"
    - text: 'docker: network plugin is not ready'
  ignores:
    - level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for
      pods" error="cni plugin not initialized"
