format: 1
id: kubernetes/kube-proxy-rules-failing
title: kube-proxy cannot program its iptables, IPVS or nftables rules{{#node}} on {{node}}{{/node}}
severity: error
match:
  - any:
      - Failed to execute iptables-restore
      - Failed to ensure chain exists
      - nftables sync failed
      - can't use the IPVS proxier
      - IPVS proxier will not be used
      - iptables is not available on this host
    unless: [ip6tables]
explains: [kubernetes/service-network-unreachable, kubernetes/container-crash-looping]
subject: kube-proxy{{#node}} on {{node}}{{/node}}
cause: >-
  kube-proxy fails to write the rules that make Service addresses work on this node, so they are missing or out of date.
  A kernel module for its mode is missing, its iptables does not match the host's (legacy or nft), or another program
  holds the xtables lock.
steps:
  - use: kube-proxy-log
  - notOn: [talos]
    text: See the host's iptables variant and modules.
    command: iptables --version; lsmod | grep -E '^(ip_vs|nf_conntrack|nf_tables|ip_tables|xt_)'
    runOn: node
    risk: read-only
  - route: A module is missing
    use: load-kernel-module
    expect: kube-proxy tries again within a minute.
  - route: Another cause
    use: change-node-setting
    text: Choose a mode that the kernel and its iptables support, and restart kube-proxy.
  - notOn: [talos]
    text: Check its health.
    command: curl -fsS http://127.0.0.1:10256/healthz
    runOn: node
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-proxy), v1.17.5 (kube-proxy)
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 1 proxier.go:1546] "Failed to execute iptables-restore" err="exit status 2:
        iptables-restore v1.8.7 (legacy): Couldn't load match `comment'"
  ignores: ['"Using iptables Proxier"']
