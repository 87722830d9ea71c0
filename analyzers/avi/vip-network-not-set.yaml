format: 1
id: avi/vip-network-not-set
title: AKO has no network for virtual IPs
severity: error
confidence: confirmed
match:
  - any:
      - No user input detected for vipNetworkList
      - vipNetworkList not specified, syncing will be disabled
      - Required param networkName not specified
  - all: [vipNetworkList not set in values.yaml]
    any: [shutting down, Invalid]
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
subject: AKO
cause: >-
  AKO takes addresses for virtual services from the network in vipNetworkList, and that list is empty, so it does not
  sync. Early releases called the setting networkName; values that were kept through an upgrade may still have that.
steps:
  - use: change-ako-setting
    text: Set a network that is usable in the cloud's IPAM profile.
    with: { newValue: network }
    values: { chartKey: 'NetworkSettings.vipNetworkList[0].networkName', configPath: /spec/dataNetwork/name }
  - use: restart-ako
ask: [network]
source: >-
  vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go, internal/lib/lib.go,
  docs/troubleshooting
examples:
  matches:
    - text: Warning  SyncDisabled  pod/ako-0  Invalid user input No user input detected for vipNetworkList.
  ignores:
    - 'vipNetworkList: [{"networkName":"vip-120"}]'
