format: 1
id: helm/release-holds-removed-api
title: The installed Helm release contains an API version that the cluster has removed
severity: error
confidence: confirmed
match:
  - all: contains removed kubernetes api
priority: -5
about: none
defaults:
  namespace: [Pod.namespace]
ask: [release]
subject: The Helm release
cause: >-
  Helm compares an upgrade with the stored manifest of the current release, which uses an API version that was removed
  when Kubernetes was upgraded. A newer chart alone does not help: the stored release must be corrected.
steps:
  - text: See the API versions in the release.
    command: helm -n {{namespace}} get manifest {{release}} | grep -E '^(apiVersion|kind):'
    runOn: same-place
    risk: read-only
  - text: Save the release's records. They contain its values.
    command: >-
      (umask 077; f={{release}}-records-"$(date +%s)".yaml; kubectl get secrets -n {{namespace}} -l
      owner=helm,name={{release}} -o yaml > "$f" && grep -q "kind: Secret" "$f" && echo "$f")
    risk: read-only
  - text: Rewrite its API versions with the mapkubeapis plugin, which adds a revision and changes no object.
    command: helm mapkubeapis {{release}} --namespace {{namespace}}
    runOn: same-place
    risk: changes
  - use: helm-upgrade
    with: { releaseNamespace: namespace }
source: helm/helm pkg/action/upgrade.go
examples:
  matches:
    - text: >-
        Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version
  ignores: [Release "web" has been upgraded.]
