format: 1
id: kubernetes/kernel-networking-unprepared
title: The br_netfilter module or IP forwarding is off{{#node}} on {{node}}{{/node}}
severity: error
confidence: confirmed
priority: 20
match:
  - all: '[ERROR FileContent-'
    any: [bridge-nf-call, ip_forward, forwarding]
  - all: Failed to check br_netfilter
  - any: [contents are not set to 1, bridge-nf-call-iptables does not exist]
    pattern: bridge-nf-call|ip_forward|forwarding
    unless: WARNING
explains:
  - kubernetes/container-crash-looping
  - kubernetes/flannel-not-running
  - kubernetes/pod-sandbox-failing
  - kubernetes/network-plugin-missing
subject: Node {{node|or:of unknown name}}
cause: >-
  Pod traffic needs the kernel to forward packets (net.ipv4.ip_forward) and to pass bridged traffic through iptables
  (the br_netfilter module and bridge-nf-call-iptables). One of these is off, or was not set to survive a reboot.
steps:
  - text: See the current values, and the files that set them.
    command: sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables; grep -rsE 'ip_forward|bridge-nf-call'
      /etc/sysctl.conf /etc/sysctl.d
    runOn: node-shell
    risk: read-only
    expect: A missing bridge setting means that the module is not loaded. Correct any file that sets one to 0.
  - text: Load the module, now and at boot.
    command: modprobe br_netfilter && echo br_netfilter >> /etc/modules-load.d/br_netfilter.conf
    risk: changes
    notOn: $built-nodes
  - { use: set-sysctl, values: { setting: net.bridge.bridge-nf-call-iptables, value: '1' }, notOn: $built-nodes }
  - use: set-sysctl
    values: { setting: net.ipv4.ip_forward, value: '1' }
    notOn: $built-nodes
    expect: An IPv6 cluster also needs net.ipv6.conf.default.forwarding and net.bridge.bridge-nf-call-ip6tables.
  - { use: change-node-setting, text: The module must be loaded and both settings be 1., onlyOn: $built-nodes }
  - text: Check them.
    command: grep -x 1 /proc/sys/net/ipv4/ip_forward && grep -x 1 /proc/sys/net/bridge/bridge-nf-call-iptables
    runOn: node-shell
    risk: read-only
source: >-
  kubernetes/kubernetes v1.34.3 (kubeadm), cmd/kubeadm/app/preflight/checks.go; flannel-io/flannel main.go. Older and
  neighbouring wordings are from memory.
references:
  - title: Container runtimes
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
examples:
  matches:
    - text: >-
        	[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1
    - text: >-
        E0302 09:10:11.000000 1 main.go:266] Failed to check br_netfilter: stat
        /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory
    - text: /proc/sys/net/ipv4/ip_forward contents are not set to 1
  ignores: [net.ipv4.ip_forward = 1]
