format: 1
id: tkg/cluster-part-not-ready
title: '{{kind}} {{name}} has not been ready for {{since}}: {{reason}}'
severity: error
resources:
  - kind: [Machine, VSphereCluster, VCDCluster, KubeadmControlPlane, MachineDeployment]
    when: >-
      has(self.columns.SINCE) && self.columns.READY == 'False' && !self.columns.REASON.contains('@') && (self.columns.?SEVERITY.orValue('')
      in ['Warning', 'Error'] || self.columns.SINCE.matches('^(?:[3-9][0-9]m|[0-9]{3}m|[0-9]+[hdy])')) && (self.kind
      in ['Machine', 'VSphereCluster', 'VCDCluster'] || !resources('Machine').exists(m, m.?columns.?READY.orValue('')
      == 'False'))
    values:
      cluster: self.columns.CLUSTER
      namespace: self.metadata['namespace']
      kind: self.kind
      name: self.metadata.name
      reason: self.columns.REASON
      since: self.columns.SINCE
      detail: self.columns.MESSAGE
    cite: [status.conditions]
key: [cluster]
symptom: state
priority: -15
platforms: [cluster-api, supervisor]
subject: Cluster {{cluster}}
cause: >-
  The tree of cluster {{cluster}} shows {{kind}} {{name}} as not ready{{#detail}}, with the message
  "{{detail}}"{{/detail}}. The tree truncates messages at 100 characters, and a count such as 1 of 2 completed hides the
  real one, which is on the infrastructure machine or the bootstrap configuration below.
steps:
  - text: Read the conditions in full.
    command: kubectl describe {{kind|lower}} {{name}} -n {{namespace}}
    runOn: management-cluster
    risk: read-only
  - text: See the hidden parts of the tree.
    command: clusterctl describe cluster {{cluster}} -n {{namespace}} --show-conditions all --echo
    runOn: management-cluster
    risk: read-only
    expect: 'With the Tanzu CLI: tanzu cluster get, with --show-all-conditions all --show-details.'
  - text: Fix what they report.
    runOn: management-cluster
    risk: changes
    byHand: the fix depends on the reason.
  - use: capi-await-machines
    with: { machineCluster: cluster, machineNamespace: namespace }
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 cmd/cli/plugin/cluster/get.go; kubernetes-sigs/cluster-api cmd/clusterctl/cmd/describe_cluster.go
examples:
  matches:
    - text: |-
        NAME                                           READY  SEVERITY  REASON          SINCE  MESSAGE
        /birch                                         True                             3d
        ├─ControlPlane - KubeadmControlPlane/birch-cp  True                             3d
        └─Workers
          └─MachineDeployment/birch-md-0
            └─Machine/birch-md-0-x1                    False  Warning   PoweringOnFailed  4m   1 of 2 completed
      expect: { name: birch-md-0-x1, reason: PoweringOnFailed }
    - text: |-
        NAME                                           READY  SEVERITY  REASON          SINCE  MESSAGE
        /birch                                         True                             3d
        ├─ControlPlane - KubeadmControlPlane/birch-cp  True                             3d
        └─Workers
          └─MachineDeployment/birch-md-0
            └─Machine/birch-md-0-x1                    False  Info      Cloning         2h5m   1 of 2 completed
  ignores:
    - |-
      NAME                                           READY  SEVERITY  REASON          SINCE  MESSAGE
      /birch                                         True                             3d
      ├─ControlPlane - KubeadmControlPlane/birch-cp  True                             3d
      └─Workers
        └─MachineDeployment/birch-md-0
          └─Machine/birch-md-0-x1                    False  Info      Cloning         90s    1 of 2 completed
