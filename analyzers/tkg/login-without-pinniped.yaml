format: 1
id: tkg/login-without-pinniped
title: The Tanzu CLI cannot make a user's kubeconfig, because the cluster has no pinniped-info
severity: error
confidence: confirmed
match:
  - all: [failed to get pinniped-info]
    pattern: >-
      pinniped-info from (?:management )?cluster\s*(?:$|")|(?m)pinniped-info from (?:management )?cluster$|Status
      code: 404|pinniped-info\\*" not found
ask: [cluster, namespace]
about: none
subject: Tanzu CLI
cause: >-
  Without --admin, the CLI makes a kubeconfig that logs in through Pinniped, from the ConfigMap pinniped-info
  in kube-public. That exists only where identity management is set up and its post-deploy job has finished.
steps:
  - route: There is no identity provider
    text: >-
      Export the administrator's kubeconfig, and keep it private. For the management cluster, write management-cluster
      instead of cluster, with no name.
    command: >-
      (umask 077; tanzu cluster kubeconfig get {{cluster}} -n {{namespace}} --admin --export-file admin.kubeconfig)
    risk: read-only
  - route: There is no identity provider
    text: Check it.
    command: kubectl --kubeconfig admin.kubeconfig get --raw /readyz
    risk: read-only
  - route: There should be one
    text: Read why the job has not finished.
    command: kubectl logs -n pinniped-supervisor job/pinniped-post-deploy-job --tail=50
    runOn: management-cluster
    risk: read-only
  - route: There should be one
    text: Fix what the job waits for, or set up identity management in the Pinniped package.
    runOn: management-cluster
    risk: changes
    byHand: it needs your provider's settings.
  - route: There should be one
    text: Check that the ConfigMap exists.
    command: kubectl get configmap pinniped-info -n kube-public
    runOn: management-cluster
    risk: read-only
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkg/client/get_cluster_pinniped_info.go; vmware-tanzu/tanzu-cli pkg/auth/tkg/cluster_pinniped_info.go.
  Unverified: the name of the job
examples:
  matches:
    - text: 'Error: failed to get pinniped-info from management cluster'
    - text: 'Error: failed to get pinniped-info: failed to get pinniped-info from the cluster. Status code: 404'
  ignores:
    - 'Error: failed to get pinniped-info from the cluster: Get "https://10.0.0.4:6443/api": i/o timeout'
