format: 1
id: kubernetes/api-server-unreachable
title: The Kubernetes API server{{#endpoint}} at {{endpoint}}{{/endpoint}} cannot be reached
severity: error
down: api-server
fallback: true
symptom: true
match:
  - all: [The connection to the server, was refused]
    capture: to the server (?<endpoint>\S+) was
  - all: Unable to connect to the server
    unless: [x509, getting credentials]
    capture: dial tcp (?<endpoint>[\d.]+:\d+)
  - any: [$unreachable, Client.Timeout exceeded, context deadline exceeded]
    unless: [probe failed]
    pattern: (?:https://|dial tcp )(?<endpoint>[\w.-]+:6443)\b
  - all: did you specify the right host or port
    near:
      before: 1
      after: 0
      unless: [localhost:8080, The connection to the server]
    capture: to the server (?<endpoint>\S+) was
  - all: Kubernetes cluster unreachable
    unless:
      - x509
      - localhost:8080
      - 127.0.0.1:8080
      - credentials
      - no configuration
      - apiVersion
      - context "
      - permission denied
    capture: to the server (?<endpoint>\S+) was
about: none
clearedBy:
  - any: [successfully acquired lease, Caches are synced, Successfully registered node]
  - all: Connectivity restored
    pattern: connection to (?<endpoint>[\w.-]+:6443) succeeded
explains: [kubernetes/node-registration-failing, kubernetes/leader-election-lost, kubernetes/network-plugin-missing]
ask: [controlPlaneNode]
subject: API server{{#endpoint}} {{endpoint}}{{/endpoint}}
cause: >-
  Requests to the API server{{#endpoint}} at {{endpoint}}{{/endpoint}} get no answer. "Connection refused" means that
  nothing listens: kube-apiserver is down or restarting, often because of etcd, expired certificates or a stopped
  kubelet. A timeout or "no route to host" points to the load balancer, a firewall or an address that changed.
steps:
  - use: component-status
    values: { component: kube-apiserver }
    expect: If it runs, the fault is in the load balancer or a firewall.
  - { use: component-log, values: { component: kube-apiserver }, notOn: [managed] }
  - use: kubelet-log
    text: Do this on a control plane node if it has no API server at all.
    with: { node: controlPlaneNode }
    onlyOn: [kubeadm, supervisor, openshift, rke2, other]
  - text: Fix what the logs report, or the path from the client.
    risk: changes
    byHand: the message says only that there was no answer, not why.
    notOn: [managed, supervisor]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
  - if: endpoint
    text: Check the path from the client.
    command: curl -sSk -m 10 https://{{endpoint}}/livez
    runOn: reporting-machine
    risk: read-only
    expect: ok, or an HTTP 401 or 403.
  - { use: check-api-ready, unless: endpoint }
source: >-
  kubernetes/kubernetes v1.34.3 (kubectl). Older and neighbouring wordings are from memory.
examples:
  matches:
    - text: The connection to the server 10.0.4.100:6443 was refused - did you specify the right host or port?
      expect:
        endpoint: 10.0.4.100:6443
    - text: >-
        E0302 09:10:11.000000 812 reflector.go:150] Failed to watch *v1.Node: Get
        "https://api.example.net:6443/api/v1/nodes": dial tcp 10.0.4.100:6443: connect: no route to host
    - text: 'Error: Kubernetes cluster unreachable: Get "https://k8s.example.net/version": EOF'
  ignores:
    - 'dial tcp 10.0.4.9:5432: connect: connection refused'
    - The connection to the server localhost:8080 was refused - did you specify the right host or port?
