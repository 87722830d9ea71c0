format: 1
id: avi/node-network-not-set
title: AKO has no valid nodeNetworkList, which ClusterIP mode needs
severity: error
confidence: confirmed
match:
  - any: [fetching node network list failed with error]
    capture: 'with error: (?<reason>[^\n]{1,100}?), syncing'
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
ask: [network, cidr]
subject: AKO
cause: >-
  In ClusterIP mode on a vCenter cloud, Avi must know on which network to reach the nodes. AKO could not read that from
  nodeNetworkList{{#reason}} ("{{reason}}"){{/reason}}, so it keeps restarting.
steps:
  - notOn: [tkg]
    text: Give Avi's name for the node network, and its range. This replaces the list, and needs Helm 3.10 or later.
    command: >-
      helm upgrade {{akoRelease}} {{chart}} --version {{chartVersion}} -n {{akoNamespace}} --reuse-values --set-json
      'NetworkSettings.nodeNetworkList=[{"networkName":{{network|json}},"cidrs":[{{cidr|json}}]}]'
    risk: changes
  - onlyOn: [tkg]
    text: Give Avi's name for the node network, and its range. This replaces the list, for every cluster that is selected.
    command: >-
      kubectl patch akodeploymentconfig {{deploymentConfig}} --type=merge -p
      '{"spec":{"extraConfigs":{"ingress":{"nodeNetworkList":[{"networkName":{{network|json}},"cidrs":[{{cidr|json}}]}]}}}}'
    runOn: management-cluster
    risk: changes
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go, docs/values.md
examples:
  matches:
    - text: >-
        ERROR Fetching node network list failed with error: nodeNetworkList not set in values yaml, syncing will be
        disabled.
      expect: { reason: not set in values yaml }
  ignores:
    - INFO Skipping the check for Node Network
