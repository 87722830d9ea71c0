format: 1
id: capi/clusterctl-version-mismatch
title: This clusterctl does not match the version of the management cluster
severity: error
confidence: confirmed
match:
  - any:
      - this version of clusterctl could be used only with
      - current version of clusterctl is only compatible with
      - does not match any release series
about: none
subject: clusterctl
cause: >-
  clusterctl, the management cluster and each provider must share a Cluster API contract, such as v1beta1, and here
  they do not, or the metadata.yaml of the provider does not list the release that was asked for.
steps:
  - text: See the version of clusterctl.
    command: clusterctl version
    runOn: workstation
    risk: read-only
  - use: capi-list-providers
  - text: >-
      Use the clusterctl of the same minor version as the core provider, and name provider versions made for it.
    runOn: workstation
    risk: changes
    byHand: the right release has to be downloaded.
  - text: >-
      Repeat the clusterctl command. Others, such as upgrade plan, accept older contracts, and so prove nothing.
    runOn: workstation
    risk: read-only
    expect: It ends with no error.
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/cluster/inventory.go
examples:
  matches:
    - text: >-
        Error: this version of clusterctl could be used only with "v1beta2" management clusters, "v1beta1" detected
  ignores:
    - 'New clusterctl version available: v1.9.0 -> v1.10.0'
