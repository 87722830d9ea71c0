about: For a network plugin whose agent does not answer on a node, as routes.
takes: [selector, container]
optional: [agentPod, agentNamespace, node]
runOn: cluster
steps:
  - { route: The plugin is installed, use: network-agent-log }
  - route: The plugin is installed
    text: Fix what the log reports.
    risk: changes
    byHand: the fix depends on what the log says.
  - { route: The plugin is installed, use: await-pods }
  - { route: The plugin was uninstalled, use: remove-stale-cni-config, unless: agentPod }
