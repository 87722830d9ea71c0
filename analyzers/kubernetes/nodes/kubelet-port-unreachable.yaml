format: 1
id: kubernetes/kubelet-port-unreachable
title: The kubelet{{#address}} at {{address}}{{/address}} cannot be reached on port 10250
severity: error
fallback: true
match:
  - any: [$unreachable]
    pattern: dial tcp (?<address>[\w.-]+):10250\b
about: none
subject: Kubelet at {{address}}
cause: >-
  Logs, exec, port-forward and metrics need a connection to port 10250 of the node, and {{address}} does not accept it.
  A firewall blocks the port ("no route to host" is typical of firewalld), the kubelet or machine is down, or the node
  advertises an address on the wrong interface.
steps:
  - text: See which node has that address.
    command: kubectl get nodes -o wide
    runOn: cluster
    risk: read-only
    expect: If INTERNAL-IP is on the wrong network, set the kubelet's --node-ip.
  - text: On the node at {{address}}, check that the kubelet listens.
    command: ss -ltnp 'sport = :10250'
    runOn: node-shell
    risk: read-only
  - route: The nodes run firewalld
    use: open-node-port
    values: { port: '10250' }
    text: Start with the node at {{address}}.
  - route: Another firewall
    text: Allow TCP 10250 to the nodes from the control plane and the metrics pods.
    runOn: network
    risk: changes
    byHand: each firewall has its own rules.
  - use: check-kubelets-reached
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: 'Error from server: error dialing backend: dial tcp 10.0.4.22:10250: connect: no route to host'
      expect:
        address: 10.0.4.22
  ignores: ['listen tcp 0.0.0.0:10250: bind: address already in use']
