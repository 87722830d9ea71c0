format: 1
id: tkg/overlays-block-class-cluster
title: Changed ytt overlays stop the Tanzu CLI from creating a class-based cluster
severity: error
confidence: confirmed
match:
  - all: [customizations to the template overlays, 'However, the feature gate']
about: none
subject: Tanzu CLI
cause: >-
  The files under ~/.config/tanzu/tkg/providers differ from those that came with the CLI. Overlays work only for legacy,
  plan-based clusters, so the CLI stops instead of silently ignoring them. A stray YAML file there counts too.
steps:
  - route: The overlays are needed
    text: Allow legacy clusters. Every cluster that you then create from a file of variables is one.
    command: tanzu config set features.cluster.allow-legacy-cluster true
    risk: changes
  - route: Use a ClusterClass
    text: >-
      Remove your changes from that folder, and make them in the Cluster's variables or your own ClusterClass.
    risk: changes
    byHand: each overlay must be rewritten.
  - use: tkg-check-config
source: vmware-tanzu/tanzu-framework v0.29.0 tkg/client/common.go, tkg/constants/featureflags.go
examples:
  matches:
    - text: >-
        Error: It seems like you have done some customizations to the template overlays. However, the feature
        gate features.cluster.allow-legacy-cluster is false. Please enabe it and try again
  ignores:
    - >-
      Warning: It seems like you have done some customizations to the template overlays. However, CLI might ignore
      those customizations when creating management-cluster.
