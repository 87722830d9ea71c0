format: 1
id: kubernetes/coredns-loop
title: CoreDNS forwards queries to itself in a loop and exits
severity: error
down: dns
confidence: confirmed
priority: 30
match:
  - all: [plugin/loop, detected for zone]
  - all: [plugin/loop, 'more than twice, loop detected']
  - all: Forwarding loop detected
  - any: [coredns.io/plugins/loop#troubleshooting, 'more than twice, loop detected']
  - all: [Loop (, detected for zone]
explains: [kubernetes/dns-lookup-failing, kubernetes/container-crash-looping]
platforms: [kubeadm, tkgi, rke2, k3s, microk8s, other]
subject: CoreDNS
cause: >-
  CoreDNS's upstream resolver points back to CoreDNS. Usually the node's /etc/resolv.conf names a local stub, such as
  systemd-resolved at 127.0.0.53, which inside the pod is CoreDNS itself. Removing the loop plugin only hides it.
steps:
  - text: Read where CoreDNS forwards to.
    command: kubectl get configmaps -A -o yaml --field-selector metadata.name=coredns
    risk: read-only
    expect: >-
      "forward . /etc/resolv.conf" means the resolvers that the kubelet passes to pods.
  - notOn: [talos]
    text: See which servers the node has.
    command: grep -s nameserver /etc/resolv.conf /run/systemd/resolve/resolv.conf
    runOn: node
    risk: read-only
  - route: The node runs systemd-resolved
    use: change-kubelet-setting
    values: { setting: resolvConf, value: '/run/systemd/resolve/resolv.conf' }
    text: Give pods the real servers, on every node.
  - route: The node runs systemd-resolved
    text: Replace the CoreDNS pods, so that they get those servers.
    command: kubectl delete pods -n kube-system -l k8s-app=kube-dns
    risk: disruptive
  - route: Use the site's DNS servers
    use: change-corefile
    text: Put the site's DNS servers in the forward line.
  - use: await-coredns
source: 'coredns/coredns plugin/loop/loop.go. Unverified: "more than twice, loop detected", "Forwarding loop detected".'
references:
  - { title: CoreDNS loop plugin, url: 'https://coredns.io/plugins/loop/' }
examples:
  matches:
    - text: >-
        [FATAL] plugin/loop: Loop (127.0.0.1:41532 -> :53) detected for zone ".", see
        https://coredns.io/plugins/loop#troubleshooting.
    - text: Loop (127.0.0.1:40112 -> :53) detected for zone "."
  ignores: ['[INFO] plugin/reload: Running configuration SHA512 = 59a1']
