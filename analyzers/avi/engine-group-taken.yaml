format: 1
id: avi/engine-group-taken
title: The Service Engine group{{#group}} {{group}}{{/group}} is labelled for another cluster, so AKO refuses it
severity: error
confidence: confirmed
match:
  # Older releases say "does not match".
  - all: [not match with cluster name for SE group]
    capture:
      - 'SE group :(?<group>[A-Za-z][^\n]{0,80}?)\. Expected'
      - 'clustername\\*","value\\*":\\*"(?<clusterName>[\w-]+)'
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
subject: AKO
cause: >-
  In ClusterIP mode AKO puts routes to its pods on the Service Engines, so each cluster needs its own group, which AKO
  marks with the label clustername. This group already has labels other than that of {{clusterName|or:this cluster}}:
  another cluster uses it, or they were left by a deleted or renamed one. AKO creates no virtual service in it.
steps:
  - text: Read the labels of the Service Engine group, and find out whether the cluster that they name still exists.
    runOn: avi-controller
    risk: read-only
  - route: Use a separate group
    text: Create a Service Engine group, with no labels, in the same cloud.
    runOn: avi-controller
    risk: changes
    byHand: its size and placement are a choice of Avi's administrator.
  - route: Use a separate group
    use: change-ako-setting
    text: Set the new group, for this cluster alone.
    with: { newValue: newGroup }
    values: { chartKey: ControllerSettings.serviceEngineGroupName, configPath: /spec/serviceEngineGroup }
  - route: Share the group in NodePort mode
    use: change-ako-setting
    text: >-
      Only if AKO has made no virtual services for this cluster yet, change the service type. The Services behind
      Ingresses must then be of type NodePort.
    values: { chartKey: L7Settings.serviceType, configPath: /spec/extraConfigs/ingress/serviceType, newValue: NodePort }
  - use: restart-ako
ask: [newGroup]
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/cache/controller_obj_cache.go, docs/faq.md
examples:
  matches:
    - text: >-
        WARN Labels does not match with cluster name for SE group :Edge-1. Expected Labels:
        [{"key":"clustername","value":"fjord"}]
      expect: { group: Edge-1, clusterName: fjord }
    - text: >-
        Warning AKOShutdown pod/ako-0 Invalid user input Labels do not match with cluster name for SE group :Edge-1.
        Expected Labels: []
  ignores:
    - Successfully set labels on Service Engine Group :Edge-1
