format: 1
id: tkg/management-cluster-name-taken
title: This machine's Tanzu CLI already knows a management cluster {{cluster}}
severity: error
confidence: confirmed
match:
  - all: [matches another management cluster]
    pattern: cluster name (?<cluster>\S+) matches another
about: none
subject: Tanzu CLI
cause: >-
  The CLI compares the name only with its own list of contexts, and not with vSphere. An attempt that failed,
  or a cluster whose VMs were deleted by hand, stays in that list.
steps:
  - text: List what the CLI knows. An older CLI has tanzu config server list.
    command: tanzu context list
    risk: read-only
  - text: >-
      Only if that cluster is gone, remove it from the list. This deletes no VM. Otherwise choose another CLUSTER_NAME.
    command: tanzu context delete {{cluster}}
    risk: changes
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkg/client/validate.go, cmd/cli/plugin/managementcluster/region_manager.go
examples:
  matches:
    - text: 'Error: configuration validation failed: cluster name mgmt matches another management cluster'
      expect: { cluster: mgmt }
  ignores: [cluster name mgmt matches the pattern]
