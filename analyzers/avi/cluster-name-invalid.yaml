format: 1
id: avi/cluster-name-invalid
title: AKO's clusterName is empty or not allowed
severity: error
confidence: confirmed
match:
  - any:
      - Required param clusterName not specified
      - clusterName must consist of alphanumeric characters
about: none
explains: [$no-load-balancer]
reach: cluster
platforms: [$own-ako]
ask: [clusterName]
subject: AKO
cause: >-
  AKO begins the name of each object in Avi with its clusterName, which must be 1 to 32 letters, digits, dashes or
  underscores. It does not sync with any other name. TKG makes the name from the cluster's namespace and name together.
steps:
  - notOn: [tkg]
    text: Choose a name that no other cluster on this controller has. Two clusters with the same name delete each other's objects.
    command: >-
      helm upgrade {{akoRelease}} {{chart}} --version {{chartVersion}} -n {{akoNamespace}} --reuse-values --set-string
      AKOSettings.clusterName={{clusterName}}
    risk: changes
  - onlyOn: [tkg]
    text: Build a new cluster whose namespace, a dash and its name total 32 characters at most, with no dot.
    runOn: management-cluster
    risk: disruptive
    byHand: a cluster cannot be renamed.
  - use: restart-ako
source: vmware/load-balancer-and-ingress-services-for-kubernetes internal/lib/lib.go
examples:
  matches:
    - text: >-
        ERROR clusterName must consist of alphanumeric characters or '-'/'_' (max 32 chars), syncing will be disabled
  ignores:
    - 'INFO Setting AKOUser: ako-fjord for Avi Objects'
