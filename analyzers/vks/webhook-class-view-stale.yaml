format: 1
id: vks/webhook-class-view-stale
title: 'The VKS webhook refuses valid variables: its view of the ClusterClass is stale'
severity: error
match:
  - any: [variable is not defined, no definitions found for variable]
    pattern: (?:variables\[|for variable ")(?:vmClass|storageClass|kubernetes)["\]]
    capture: (?:Cluster|x-k8s\.io) "(?<cluster>[a-z0-9.-]+)" (?:is invalid|could not be patched)
about: none
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The refused names include ones that the built-in classes do define, such as vmClass or storageClass, so the fault is
  probably on the Supervisor and editing the Cluster will not help. After a VKS upgrade the webhook can keep an old copy
  of the class, or the class can lose its variables because the runtime extension has a stale certificate.
steps:
  - use: capi-class-variables
    expect: vmClass and storageClass are listed. If not, the runtime extension is the cause.
  - use: capi-find-controller
  - text: If VKS was upgraded within the last half hour, wait and try again first.
    runOn: supervisor
    risk: read-only
  - use: vks-restart-controller
    values: { controller: vmware-system-tkg-webhook }
  - use: vks-restart-controller
    values: { controller: runtime-extension-controller-manager }
  - use: vks-restart-controller
    values: { controller: capi-controller-manager }
  - use: capi-check-manifest
source: >-
  kubernetes-sigs/cluster-api internal/topology/variables/cluster_variable_validation.go; for the cause and remedy,
  defaultroute0/vksdemo vksexpdaylab/capiwebhook/VKS-CAPI-Webhook-Troubleshooting.md at 4c34e2dc (third-party notes)
examples:
  matches:
    - text: >-
        The Cluster "fjord" is invalid: spec.topology.variables[vmClass]: Invalid value: "x": variable is not defined
  ignores:
    - 'The Cluster "fjord" is invalid: spec.topology.variables[ntp]: Invalid value: "x": variable is not defined'
