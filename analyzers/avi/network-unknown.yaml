format: 1
id: avi/network-unknown
title: AKO finds no network named {{network|or:as in its settings}} in its Avi cloud
severity: error
confidence: confirmed
match:
  - any: [No networks found for vipNetwork, No networks found for networkName]
    capture: 'for (?:vipNetwork|networkName): (?<network>[\w./-]+)'
  - all: [failed to validate Network Names specified in VIP Network List]
  - all: [not found under vrf]
    pattern: network (?<network>\S+) not found under vrf (?<vrf>[\w.-]+)
about: none
explains: [$no-load-balancer]
reach: cluster
subject: AKO
cause: >-
  Each name in vipNetworkList and nodeNetworkList must be that of a network which Avi has discovered in AKO's
  cloud{{#vrf}} and VRF ({{vrf}}){{/vrf}}, and one is not, or its entry is malformed. Avi's name for a network can
  differ from the port group's, and changes when that is renamed. AKO does not sync until all are found.
steps:
  - text: Under Infrastructure, Cloud Resources, Networks, choose AKO's cloud and read the network's name and VRF.
    runOn: avi-controller
    risk: read-only
  - route: It is the network for virtual IPs
    use: change-ako-setting
    text: Use Avi's name for the network. With Helm this replaces the list, so add its cidr again if it had one.
    values: { chartKey: 'NetworkSettings.vipNetworkList[0].networkName', configPath: /spec/dataNetwork/name }
  - route: It is a network of the nodes
    text: Correct its name in nodeNetworkList, in the chart's values or the AKODeploymentConfig.
    runOn: source
    risk: changes
    byHand: the list may contain other networks, which must stay.
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go
examples:
  matches:
    - text: 'WARN No networks found for vipNetwork: vip-120'
      expect: { network: vip-120 }
    - text: Invalid user input network vip-120 not found under vrf blue
      expect: { vrf: blue }
  ignores:
    - Network name not specified, skipping fetching of the VRF setting from network
