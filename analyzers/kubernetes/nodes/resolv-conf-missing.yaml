format: 1
id: kubernetes/resolv-conf-missing
title: The resolv.conf that the kubelet is configured with does not exist
severity: error
confidence: confirmed
match:
  - all: ['resolv.conf: no such file']
    pattern: 'open (?<file>/run/systemd/resolve/resolv\.conf): no such'
explains: [$pod-cannot-start]
subject: Node {{node|or:of unknown name}}
cause: >-
  resolvConf in the kubelet configuration is {{file}}, which exists only while systemd-resolved runs. It is stopped or
  not installed on this node, so no pod sandbox can be created.
steps:
  - route: The node should run systemd-resolved
    text: Start it, now and at boot.
    command: systemctl enable --now systemd-resolved
    risk: changes
    notOn: $built-nodes
  - route: It has no systemd-resolved
    use: change-kubelet-setting
    text: First make sure that /etc/resolv.conf names real servers, and not a loopback address.
    values: { setting: resolvConf, value: /etc/resolv.conf }
    notOn: $built-nodes
  - {
      use: change-node-setting,
      text: The kubelet's resolvConf must name a file that the nodes have.,
      onlyOn: $built-nodes,
    }
  - use: await-node-pods
source: kubelet, as quoted in public reports
examples:
  matches:
    - text: 'Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory'
  ignores: ['resolvConf: /run/systemd/resolve/resolv.conf']
