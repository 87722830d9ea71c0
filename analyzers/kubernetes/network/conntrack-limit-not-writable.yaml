format: 1
id: kubernetes/conntrack-limit-not-writable
title: kube-proxy may not set nf_conntrack_max and exits
severity: error
confidence: confirmed
match:
  - all: [nf_conntrack_max, permission denied]
explains: [kubernetes/service-network-unreachable, kubernetes/container-crash-looping]
platforms: [kubeadm, rke2, k3s, microk8s, other]
subject: kube-proxy{{#node}} on {{node}}{{/node}}
cause: >-
  The node is itself a container (kind, k3d, LXC), and newer kernels let only the host set nf_conntrack_max. kube-proxy
  exits, so no Service address works.
steps:
  - onlyOn: [kubeadm]
    use: save-object
    values: { kind: ConfigMap, name: kube-proxy, objectNamespace: kube-system }
  - onlyOn: [kubeadm]
    text: Set conntrack.maxPerCore to 0, so that kube-proxy does not change the limit.
    command: >-
      kubectl -n kube-system get configmap kube-proxy -o yaml | sed 's/maxPerCore: [a-z0-9]*/maxPerCore: 0/' | kubectl
      replace -f -
    risk: changes
  - onlyOn: [kubeadm]
    text: Restart kube-proxy, node by node.
    command: kubectl -n kube-system rollout restart daemonset/kube-proxy
    risk: disruptive
  - onlyOn: [kubeadm]
    use: await-pods
    values: { selector: 'k8s-app=kube-proxy' }
  - notOn: [kubeadm]
    use: change-component-setting
    values: { component: kube-proxy }
    text: Give kube-proxy --conntrack-max-per-core=0.
  - notOn: [kubeadm]
    use: check-api-ready
source: https://github.com/kubernetes/minikube/issues/11418
examples:
  matches:
    - text: 'F0302 09:10:11.000000 1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
  ignores: ['"Setting nf_conntrack_max" nfConntrackMax=131072']
