format: 1
id: calico/node-address-wrong
title: Calico cannot find a unique address for the node
severity: error
confidence: confirmed
priority: 20
match:
  - any:
      - is already using the IPv4 address
      - Unable to auto-detect an IPv4 address
      - Couldn't autodetect an IPv4 address
    capture: node '(?<other>[^']+)' is already using the IPv4 address (?<address>[\d.]*\d)
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - calico/node-not-running
  - kubernetes/container-crash-looping
subject: calico-node{{#node}} on {{node}}{{/node}}
cause: >-
  calico-node exits because {{#address}}the address it detected, {{address}}, is recorded for the node {{other}}. It
  picked an interface that has the same address everywhere, such as a bridge, or that node is gone and still
  listed.{{/address}}{{^address}}its autodetection method finds no usable interface on this node.{{/address}}
steps:
  - use: calico-addresses
  - notOn: [talos]
    text: List the node's interfaces.
    command: ip -br -4 address
    runOn: node
    risk: read-only
  - use: calico-use-node-address
  - route: The other node is permanently gone
    if: other
    text: Delete its Node, which frees the address. Its pods are removed from the API too.
    command: kubectl delete node {{other}}
    risk: destructive
  - use: await-pods
    values: { selector: 'k8s-app=calico-node' }
source: >-
  projectcalico/calico node/pkg/lifecycle/startup/startup.go. Unverified: "Unable to auto-detect an IPv4 address".
examples:
  matches:
    - text: "[WARNING][9] startup.go 1107: Calico node 'worker-1' is already using the IPv4 address 172.18.0.1."
      expect:
        other: worker-1
  ignores: ['Using autodetected IPv4 address on interface ens192: 10.0.4.22/24']
