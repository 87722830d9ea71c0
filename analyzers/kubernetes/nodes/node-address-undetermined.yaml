format: 1
id: kubernetes/node-address-undetermined
title: The node {{problem}}
severity: error
confidence: confirmed
match:
  - any: [unable to select an IP from default routes, no default routes found]
    set:
      problem: has no default route to choose its address by
  - all: not found in the host's network interfaces
    set:
      problem: is configured with a node IP that none of its interfaces has
  - any: [Unable to find default route, failed to get default interface]
    set:
      problem: has no default route to choose its address by
explains: [$pod-down, kubernetes/kubelet-not-starting, kubernetes/node-not-ready]
subject: Node {{node|or:of unknown name}}
cause: >-
  Kubernetes components use the address given to them (--node-ip, the advertise address) or else that of the interface
  with the default route. This node {{problem}}. Isolated networks often have no default gateway, and DHCP can change an
  address.
steps:
  - text: See its addresses and default route.
    command: ip -br address; ip route show default
    runOn: node-shell
    risk: read-only
  - route: The kubelet reports it
    use: set-node-address
  - route: Another program reports it
    use: change-node-setting
    text: >-
      Add a default route, or set the advertise address to an address that the host has. A wrong route can disconnect
      the host, so keep its console ready.
  - use: await-node-ready
source: 'kubeadm and kubelet 1.17 and 1.34. Unverified: the flannel wordings'
examples:
  matches:
    - text: unable to select an IP from default routes.
    - text: 'failed to validate nodeIP: node IP: "10.0.4.9" not found in the host''s network interfaces'
  ignores: [Using interface with name eth0 and address 10.0.4.9]
