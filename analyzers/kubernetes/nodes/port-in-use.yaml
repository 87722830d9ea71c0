format: 1
id: kubernetes/port-in-use
title: Port {{port}}, which Kubernetes needs, is already in use
severity: error
confidence: confirmed
match:
  - all: ['[ERROR Port-', is in use]
    pattern: Port (?<port>\d+) is in use
  - all: address already in use
    pattern: 'listen tcp \S*:(?<port>6443|10250|10248|10257|10259|2379|2380): bind'
  - all: is in use
    pattern: ^\s*Port (?<port>6443|1025\d|2379|2380) is in use
explains: [$node-down]
subject: Port {{port}}{{#node}} on {{node}}{{/node}}
cause: >-
  Another process listens on port {{port}}. It is usually a kubelet or control plane left from an earlier attempt,
  another distribution such as k3s or MicroK8s, or a load balancer on the same machine.
steps:
  - text: See what uses it.
    command: ss -ltnp "sport = :{{port}}"
    runOn: node-shell
    risk: read-only
  - text: >-
      If a Kubernetes component uses it, this machine may already serve a cluster, so do not stop or reset it before you
      know. Stop or move any other program that is not needed, which ends its service.
    risk: disruptive
    byHand: only you can decide whether that program is needed.
    notOn: [supervisor]
  - use: reset-kubeadm-node
    text: Continue only if the component is left from a failed kubeadm run.
    onlyOn: [kubeadm]
    notOn: [cluster-api, kind, minikube]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
  - text: Start again what failed, and check that it now listens on the port.
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kubeadm), cmd/kubeadm/app/preflight/checks.go
references:
  - title: Installing kubeadm
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
examples:
  matches:
    - text: '	[ERROR Port-10250]: Port 10250 is in use'
      expect:
        port: '10250'
    - text: Port 10250 is in use
  ignores: ['listen tcp :8080: bind: address already in use']
