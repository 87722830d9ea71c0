format: 1
id: kubernetes/leftovers-from-earlier-run
title: kubeadm finds files from an earlier init or join
severity: error
confidence: confirmed
priority: 20
match:
  - any: ['[ERROR FileAvailable-', '[ERROR DirAvailable-']
    capture: '\]: (?<path>/\S+) (?:already exists|is not empty)'
  - any:
      - /var/lib/etcd is not empty
      - /etc/kubernetes/manifests is not empty
      - /var/lib/kubelet is not empty
      - kubelet.conf already exists
      - pki/ca.crt already exists
      - kube-apiserver.yaml already exists
    unless: WARNING
    capture: '\]: (?<path>/\S+) (?:already exists|is not empty)'
explains: [kubernetes/port-in-use]
subject: kubeadm preflight{{#node}} on {{node}}{{/node}}
cause: >-
  {{path|or:A file that kubeadm writes}} is already there: kubeadm init or join has run on this machine before, and its
  components may still use their ports. Either the machine is a working member of a cluster, or a failed attempt was not
  reset.
steps:
  - use: list-containers
    expect: >-
      If it runs a cluster that you need, stop here: it needs no init or join. No reset is needed either if
      /var/lib/etcd has only lost+found.
  - { use: reset-kubeadm-node, notOn: $automated }
  - { use: change-node-setting, text: A new node must start without these files., onlyOn: $automated }
  - use: run-kubeadm-again
source: >-
  kubernetes/kubernetes cmd/kubeadm/app/preflight/checks.go; https://github.com/kubernetes/kubeadm/issues/1616. Older
  and neighbouring wordings are from memory.
references:
  - title: Creating a cluster with kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
examples:
  matches:
    - text: '	[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
    - text: /etc/kubernetes/kubelet.conf already exists
  ignores: ['[certs] Using existing ca certificate authority']
