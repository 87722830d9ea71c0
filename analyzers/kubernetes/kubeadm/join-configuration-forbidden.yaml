format: 1
id: kubernetes/join-configuration-forbidden
title: 'kubeadm join may not read ConfigMap {{name}}: its version probably differs from that of the cluster'
severity: error
confidence: likely
match:
  - all: ['system:bootstrap:', is forbidden]
    pattern: configmaps \\*"(?<name>kubelet-config[\d.-]*|kubeadm-config)\\*" is forbidden
about: none
subject: ConfigMap {{name}}
cause: >-
  A bootstrap token may read only the ConfigMaps that kubeadm created for the version of this cluster. A kubeadm of
  another minor version asks for another name, which RBAC forbids. Otherwise kubeadm init did not finish and never
  created the role.
steps:
  - {
      text: See the version of kubeadm.,
      command: kubeadm version -o short,
      risk: read-only,
      notOn: [minikube, supervisor],
    }
  - { text: Compare it with the control plane., command: kubectl version, runOn: cluster, risk: read-only }
  - use: install-kubeadm
    text: The node needs kubeadm in the version of the control plane, and a kubelet that is no newer.
  - use: run-kubeadm-again
source: kubeadm join, as quoted in public reports
examples:
  matches:
    - text: >-
        configmaps "kubelet-config-1.24" is forbidden: User "system:bootstrap:ab12cd" cannot get resource "configmaps"
        in API group "" in the namespace "kube-system"
  ignores: [configmaps "kubelet-config" not found]
