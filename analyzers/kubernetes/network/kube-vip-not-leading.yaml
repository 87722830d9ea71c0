format: 1
id: kubernetes/kube-vip-not-leading
title: kube-vip cannot acquire its lease, so the virtual IP is not served
severity: error
priority: 10
match:
  - all: [plndr-cp-lock, error retrieving resource lock]
    any: [forbidden, Unauthorized]
  - all: [plndr-cp-lock, error retrieving resource lock]
    any: [$error-dns, x509]
explains:
  - kubernetes/api-server-unreachable
  - kubernetes/init-timed-out
  - kubernetes/node-registration-failing
platforms: [kubeadm]
subject: kube-vip{{#node}} on {{node}}{{/node}}
cause: >-
  kube-vip announces the control plane address only while it holds the plndr-cp-lock lease, and its requests for it are
  refused or sent to the wrong address. During kubeadm init of 1.29 or later, admin.conf has no permissions yet, so the
  first node's kube-vip must use super-admin.conf until init is done.
steps:
  - text: See which kubeconfig it mounts.
    command: grep -n 'admin.conf' /etc/kubernetes/manifests/kube-vip.yaml
    runOn: control-plane-node
    risk: read-only
  - route: kubeadm init has not finished
    notOn: [cluster-api]
    use: save-static-pods
  - route: kubeadm init has not finished
    notOn: [cluster-api]
    text: Make kube-vip use super-admin.conf, which restarts it. Put admin.conf back once init is done.
    command: >-
      sed -i 's#path: /etc/kubernetes/admin.conf#path: /etc/kubernetes/super-admin.conf#'
      /etc/kubernetes/manifests/kube-vip.yaml
    runOn: control-plane-node
    risk: disruptive
  - route: kubeadm init has not finished
    onlyOn: [cluster-api]
    text: >-
      Use a template whose preKubeadmCommands point kube-vip at super-admin.conf during init. The control plane node is
      replaced.
    runOn: management-cluster
    risk: disruptive
    byHand: an edit on the node is lost.
  - route: The cluster was running
    text: Correct the kubeconfig or its host alias, which restarts kube-vip.
    runOn: control-plane-node
    risk: disruptive
    byHand: the message does not give the right address.
  - text: Check that a node holds the lease.
    command: kubectl -n kube-system get lease plndr-cp-lock -o 'jsonpath={.spec.holderIdentity}' | grep .
    risk: read-only
source: >-
  https://github.com/kube-vip/kube-vip/issues/1138; https://github.com/kube-vip/kube-vip/issues/287. Unverified:
  "Unauthorized", "x509".
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 1 leaderelection.go:332] error retrieving resource lock kube-system/plndr-cp-lock:
        leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource "leases"
  ignores: [successfully acquired lease kube-system/plndr-cp-lock]
