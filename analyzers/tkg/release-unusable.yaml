format: 1
id: tkg/release-unusable
title: 'The Tanzu CLI cannot use the Kubernetes release{{#release}} {{release}}{{/release}}: {{fault}}'
severity: error
confidence: confirmed
match:
  - all: [is deactivated and cannot be used]
    pattern: Kubernetes release \\*"(?<release>[^"\\]+)
    set: { fault: it is deactivated, deactivated: 'yes' }
  - any:
      - could not find a matching Tanzu Kubernetes release
      - could not find a matching TanzuKubernetesRelease
      - not available to download bom
    capture: ['name \\*"(?<release>[^"\\]+)']
    set: { fault: the management cluster has none of that name }
  - any:
      - cluster cannot be upgraded as there are no available upgrades
      - cluster cannot be upgraded, no compatible upgrades found
    capture: ["prefix '(?<release>[^']+)'"]
    set: { fault: it offers no such upgrade for this cluster }
key: [fault]
about: none
subject: Tanzu CLI
cause: >-
  The CLI accepts a release by the name of its object, which has --- where the version has +. It offers only those that
  are active and compatible with the management cluster, and for an upgrade only the same or the next minor version.
  Newer releases come with an upgrade of the management cluster.
steps:
  - text: List the releases.
    command: tanzu kubernetes-release get
    risk: read-only
  - if: deactivated
    text: If nobody deactivated it on purpose, activate it.
    command: tanzu kubernetes-release activate {{release}}
    risk: changes
  - unless: deactivated
    text: Give --tkr a name from that list. If none is right, upgrade the management cluster first.
    risk: changes
    byHand: the version is your choice.
  - use: repeat-operation
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 cmd/cli/plugin/cluster/{create,upgrade}.go, tkg/client/validate.go. Unverified:
  "could not find a matching TanzuKubernetesRelease"
examples:
  matches:
    - text: 'Error: the Tanzu Kubernetes release "v1.26.5---vmware.2-tkg.1" is deactivated and cannot be used'
      expect: { release: v1.26.5---vmware.2-tkg.1 }
    - text: 'Error: could not find a matching Tanzu Kubernetes release for name "v1.26.5+vmware.2"'
    - text: 'Error: cluster cannot be upgraded as there are no available upgrades'
  ignores: ["no available upgrades for cluster 'birch', namespace 'shop'"]
