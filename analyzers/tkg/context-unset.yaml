format: 1
id: tkg/context-unset
title: The Tanzu CLI is not pointed at a management cluster
severity: error
confidence: confirmed
match:
  - any:
      - current management cluster context is not set
      - not found in tanzu config
      - no current context set for target
      - no current context set for type
      - current kube context is not pointing to a valid management cluster
ask: [context, kubeconfig, kubeContext]
about: none
platforms: [tkg, vks, supervisor]
subject: Tanzu CLI
cause: >-
  The Tanzu CLI keeps its own contexts, for each user of the machine, and does not follow that of kubectl. None is
  active here, or the active one is not a management cluster. That happens on a new machine, under sudo, and after a
  creation that failed.
steps:
  - text: List its contexts. An older CLI has tanzu login for these steps.
    command: tanzu context list
    risk: read-only
  - route: The management cluster is listed
    text: Use it.
    command: tanzu context use {{context}}
    risk: changes
  - route: It is not listed
    text: Add it from its kubeconfig.
    command: tanzu context create {{context}} --kubeconfig {{kubeconfig}} --kubecontext {{kubeContext}}
    risk: changes
  - use: tkg-check-context
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkg/region/manager.go, cli/runtime/config/servers.go, tkg/client/region.go;
  vmware-tanzu/tanzu-cli pkg/command/context.go. Unverified: "no current context set for type"
examples:
  matches:
    - text: 'Error: current server "" not found in tanzu config'
  ignores: [context mgmt set in tanzu config]
