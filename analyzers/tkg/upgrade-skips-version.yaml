format: 1
id: tkg/upgrade-skips-version
title: The Tanzu CLI refuses an upgrade that skips a version
severity: error
confidence: confirmed
match:
  - all: [Upgrading Kubernetes from, is not supported]
    pattern: Upgrading Kubernetes from (?<from>v?\d\S+) to (?<to>v?\d\S+) is not supported
  - all: [management cluster version must be, to upgrade to]
    set: { management: 'yes' }
ask: [cluster, namespace, release]
about: none
subject: Tanzu CLI
cause: >-
  {{#management}}A management cluster must reach TKG 1.6 before it can go to TKG 2.{{/management}}{{^management}}The
  cluster runs {{from}}, and {{to}} is more than one minor version above. Without --tkr, the CLI picks the default
  release of its own TKG version.{{/management}} Nothing was changed.
steps:
  - unless: management
    text: List the releases that the cluster can upgrade to.
    command: tanzu cluster available-upgrades get {{cluster}} -n {{namespace}}
    risk: read-only
  - unless: management
    text: Upgrade one minor version at a time, once you have a backup. Every node is replaced.
    command: tanzu cluster upgrade {{cluster}} -n {{namespace}} --tkr {{release}}
    risk: disruptive
  - if: management
    text: >-
      Upgrade the management cluster with the CLI of each TKG version in turn. Its nodes are replaced each time.
    risk: disruptive
    byHand: each step needs its own CLI, images and node template.
  - use: tkg-check-cluster
source: vmware-tanzu/tanzu-framework v0.29.0 tkg/client/upgrade_cluster.go, tkg/client/upgrade_region.go
examples:
  matches:
    - text: >-
        Error: kubernetes version verification failed: Upgrading Kubernetes from v1.24.10+vmware.1 to v1.26.5+vmware.2
        is not supported
      expect: { from: v1.24.10+vmware.1 }
    - text: 'Error: management cluster version must be 1.6.x to upgrade to 2.1.x'
  ignores: [Upgrading Kubernetes from v1.25.7 to v1.26.5]
