format: 1
id: tkg/cluster-operation-stalled
title: >-
  Cluster {{cluster}} is {{status}}, with {{controlPlane}} control plane nodes and {{workers}} workers ready
severity: error
confidence: confirmed
resources:
  - kind: Cluster
    failing: true
    when: has(self.columns.CONTROLPLANE) && self.columns.STATUS.matches('(?:Stalled|[Ff]ailed)$')
    values:
      cluster: self.metadata.name
      namespace: self.metadata['namespace']
      status: self.columns.STATUS
      controlPlane: self.columns.CONTROLPLANE
      workers: self.columns.WORKERS
    cite: [columns.STATUS]
key: [namespace, cluster]
symptom: state
priority: -20
platforms: [tkg, vks, supervisor]
subject: Cluster {{cluster}}
cause: >-
  The Tanzu CLI calls a creation or an update stalled when it has seen no progress within the operation's timeout, 30
  minutes by default. Cluster API keeps trying, and the status clears automatically once the nodes are ready. The row
  does not say why: the reason is on the first Machine that is not ready.
steps:
  - text: Find the first Machine that is not ready, and its reason.
    command: tanzu cluster get {{cluster}} -n {{namespace}} --show-all-conditions all --show-details
    risk: read-only
  - text: Fix what that Machine reports.
    runOn: management-cluster
    risk: changes
    byHand: the fix depends on the reason.
  - use: tkg-check-cluster
source: vmware-tanzu/tanzu-framework v0.29.0 tkg/client/get_cluster_helper.go, tkg/client/types.go
examples:
  matches:
    - text: |2-
          NAME   NAMESPACE  STATUS         CONTROLPLANE  WORKERS  KUBERNETES        ROLES   PLAN
          birch  shop       updateStalled  2/3           4/4      v1.26.5+vmware.2  <none>  prod
      expect: { cluster: birch, controlPlane: 2/3 }
  ignores:
    - |2-
        NAME   NAMESPACE  STATUS         CONTROLPLANE  WORKERS  KUBERNETES        ROLES   PLAN
        birch  shop       updating       2/3           4/4      v1.26.5+vmware.2  <none>  prod
