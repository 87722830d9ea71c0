format: 1
id: calico/bgp-not-established
title: Calico cannot establish BGP with {{peers|or:its peers}}
severity: error
priority: 10
match:
  - capture: established with (?<peers>[\d.,]*\d)
    any: [BGP not established]
explains: [calico/node-not-running, kubernetes/probe-failing, kubernetes/pod-not-ready]
subject: Calico BGP{{#node}} on {{node}}{{/node}}
cause: >-
  BIRD has no BGP session with {{peers|or:other nodes}}, so routes to their pods are missing and calico-node is not
  ready. Calico autodetected the address of the wrong interface, TCP port 179 is blocked, or the peer is down.
steps:
  - use: calico-addresses
  - notOn: [talos]
    text: See the sessions.
    command: ss -tn '( sport = :179 or dport = :179 )'
    runOn: node
    risk: read-only
    expect: One ESTAB line for each peer.
  - use: calico-use-node-address
  - route: The addresses are right
    text: Open TCP port 179 between the nodes, or get the peer running.
    runOn: network
    risk: changes
    byHand: each site has its own firewall.
  - use: await-pods
    values: { selector: 'k8s-app=calico-node' }
source: projectcalico/calico node/pkg/health/health.go
examples:
  matches:
    - text: >-
        Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with
        10.0.4.22,10.0.4.23
      expect:
        peers: 10.0.4.22
  ignores: [Number of node(s) with BGP peering established = 2]
