format: 1
id: kubernetes/kubelet-config-missing
title: 'The kubelet{{#node}} on {{node}}{{/node}} cannot start: {{file|or:a configuration file}} is missing'
severity: error
down: kubelet
match:
  - all: no such file or directory
    any:
      - failed to load kubelet config file
      - unable to load client CA file
      - 'invalid kubeconfig: stat'
    capture: '(?:open|stat) (?<file>/[^\s:"]+): no such'
  - all: [/var/lib/kubelet/config.yaml, no such file]
    capture: '(?:open|stat) (?<file>/[^\s:"]+): no such'
clearedBy:
  - any: [Started kubelet, Successfully registered node]
    pattern: '"Started kubelet"|\] Started kubelet$|Successfully registered node'
explains:
  - kubernetes/node-not-ready
  - kubernetes/kubelet-not-starting
  - kubernetes/api-server-unreachable
  - kubernetes/kubelet-silent
subject: Node {{node|or:of unknown name}}
cause: >-
  kubeadm writes {{file|or:the kubelet's files}} during init or join. The kubelet restarts every few seconds until then,
  which is normal on a new machine. If it continues, kubeadm init or join was never run, failed before that phase, or
  was undone by kubeadm reset.
steps:
  - use: kubelet-log
  - text: On a new node, run kubeadm init or kubeadm join and fix the first error that it prints. On a node that worked,
      restore the file from a backup or join the node again.
    risk: changes
    byHand: the file is made when the node joins.
    notOn: $packaged-nodes
  - { use: restart-kubelet, text: The service writes the kubelet's files at each start., onlyOn: [rke2, k3s] }
  - use: replace-node
    text: >-
      If a new node stays in this state, first read its boot log, such as /var/log/cloud-init-output.log, or the next
      will fail too.
    onlyOn: [$built-nodes, microk8s]
  - use: check-kubelet
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "invalid kubeconfig: stat".'
examples:
  matches:
    - text: >-
        "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open
        /var/lib/kubelet/config.yaml: no such file or directory"
      expect:
        file: /var/lib/kubelet/config.yaml
    - text: 'open /var/lib/kubelet/config.yaml: no such file or directory'
  ignores: ['open /etc/app/config.yaml: no such file or directory']
