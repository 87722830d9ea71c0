format: 1
id: kubernetes/flannel-not-running
title: flannel is not running{{#node}} on {{node}}{{/node}}, so pods get no network
severity: error
confidence: confirmed
match:
  - all: [flannel/subnet.env, no such file]
  - all: subnet.env
    pattern: loadFlannelSubnetEnv failed|failed to load flannel
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
lookUp:
  agentNamespace: >-
    only(labelled('Pod', 'app', 'flannel').map(p, p.metadata.namespace))
  agentPod: >-
    only(labelled('Pod', 'app', 'flannel').filter(p, p.?spec.?nodeName.orValue('')
    == values.node).map(p, p.metadata.name))
subject: flannel{{#node}} on {{node}}{{/node}}
cause: >-
  The flannel CNI plugin reads /run/flannel/subnet.env, which the flannel pod writes once it works, and the file is
  missing. That pod is failing, most often because of a missing or different pod CIDR or the br_netfilter module; or
  flannel was removed and its file left in /etc/cni/net.d. A hand-written file is lost at the next reboot.
steps:
  - notOn: [k3s, microk8s, talos]
    use: repair-network-agent
    values: { selector: 'app=flannel', container: kube-flannel }
  - onlyOn: [talos]
    use: repair-network-agent
    values: { selector: 'k8s-app=flannel', container: kube-flannel }
  - onlyOn: [k3s]
    use: kubelet-log
    text: k3s runs flannel itself.
  - onlyOn: [microk8s]
    text: Read flannel's log.
    command: journalctl -u snap.microk8s.daemon-flanneld -n 100 --no-pager
    runOn: node
    risk: read-only
  - onlyOn: [k3s, microk8s]
    text: Fix what the log reports.
    risk: changes
    byHand: the fix depends on what the log says.
  - onlyOn: [k3s, microk8s]
    use: check-no-pending-pod
source: 'flannel-io/flannel main.go. Unverified: "no such file".'
examples:
  matches:
    - text: >-
        plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or
        directory
    - text: failed to load flannel 'subnet.env' file
  ignores: [Wrote subnet file to /run/flannel/subnet.env]
