format: 1
id: capi/minor-version-skipped
title: The upgrade was refused because it skips a minor version
severity: error
confidence: confirmed
match:
  - all: [version cannot be increased from]
    capture:
      - from "(?<from>[^"]+)" to "(?<to>[^"]+)"
      - $cluster-name
  - all: [cannot update Kubernetes version from]
    capture: version from (?<from>\S+) to (?<to>v[\w.+-]+)
about: none
defaults:
  namespace: [Cluster.namespace]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  Kubernetes is upgraded one minor version at a time, and the request goes from {{from|or:the current version}} to
  {{to|or:a later one}} in one step. Nothing was changed.
steps:
  - use: capi-cluster-version
  - use: capi-save-cluster
  - text: >-
      For a cluster with a ClusterClass, ask for a release of the next minor version, here or in the manifest that the
      cluster is applied from. Every node is replaced. Let that upgrade finish before the one after it.
    command: >-
      kubectl patch clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} --type merge -p
      '{"spec":{"topology":{"version":{{nextVersion|json}} } } }'
    risk: disruptive
  - use: capi-await-topology
    expect: >-
      It stays false until the upgrade is done, which can take longer: then wait again.
  - text: Check that the Cluster has the new version.
    command: >-
      kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{.spec.topology.version}' | grep
      -x -F -e {{nextVersion}}
    risk: read-only
source: kubernetes-sigs/cluster-api internal/webhooks/cluster.go (v1.10.0)
references:
  - title: Operating a managed Cluster
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/cluster-class/operate-cluster
examples:
  matches:
    - text: >-
        The Cluster "fjord" is invalid: spec.topology.version: Forbidden: version cannot be increased from "1.29.4" to
        "1.31.1"
      expect: { to: 1.31.1 }
  ignores:
    - 'The Cluster "fjord" is invalid: version cannot be decreased from "1.31.1" to "1.29.4"'
