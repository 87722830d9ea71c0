format: 1
id: kubernetes/node-name-taken
title: A node named {{name}} is already in the cluster
severity: error
confidence: confirmed
match:
  - all: [a Node with name, already exists in the cluster]
    pattern: a Node with name "(?<name>[^"]+)"
ask: [newName]
defaults:
  node: [origin.node]
subject: Node {{name}}
cause: >-
  A Ready node is already called {{name}}. Two machines have the same hostname, as clones of one template do, or this
  machine has joined already.
steps:
  - text: See which machine has the name.
    command: kubectl get node {{name}} -o wide
    runOn: cluster
    risk: read-only
    expect: If it is this machine, it has joined already, and you can stop here.
  - text: Give the joining machine a unique name.
    command: hostnamectl set-hostname {{newName}}
    runOn: same-place
    risk: changes
    notOn: $automated
  - { use: change-node-setting, text: Each new machine must get a unique host name., onlyOn: $automated }
  - use: run-kubeadm-again
source: kubernetes/kubernetes v1.34.3 (kubeadm)
examples:
  matches:
    - text: >-
        error execution phase kubelet-start: a Node with name "ubuntu" and status "Ready" already exists in the
        cluster.
  ignores: [Node was previously registered]
