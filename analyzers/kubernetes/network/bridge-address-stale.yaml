format: 1
id: kubernetes/bridge-address-stale
title: The bridge {{bridge}} still has an address from an earlier pod network
severity: error
confidence: confirmed
priority: 20
match:
  - all: already has an IP address different from
    pattern: '"?(?<bridge>[\w-]+)"? already has an IP address different from (?<address>[\d./]+)'
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Bridge {{bridge}}{{#node}} on {{node}}{{/node}}
cause: >-
  The node's pod range now requires {{address}} on {{bridge}}, but the bridge keeps an older address. The node was reset
  and joined again, or its plugin changed, and kubeadm reset does not remove network interfaces.
steps:
  - notOn: [talos]
    text: See the address.
    command: ip address show {{bridge}}
    runOn: node
    risk: read-only
  - notOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    use: drain-node
  - notOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    text: >-
      Only if this is the pod bridge, which has none of the node's own addresses: delete it. The plugin creates it
      again. Pods still attached lose their network until they are recreated.
    command: ip link delete {{bridge}}
    runOn: node
    risk: disruptive
  - notOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    use: uncordon-node
  - onlyOn: [cluster-api, supervisor, tkgi, openshift, talos, managed]
    use: replace-node
  - use: check-no-pending-pod
source: containernetworking/plugins plugins/main/bridge/bridge.go
examples:
  matches:
    - text: 'failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24'
      expect:
        bridge: cni0
  ignores: ['cni0: port 1(veth12) entered forwarding state']
