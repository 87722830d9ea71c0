format: 1
id: capi/clusterctl-install-not-ready
title: clusterctl timed out waiting for cert-manager or a provider
severity: error
match:
  - any: [timed out waiting for the condition, context deadline exceeded]
    pattern: ^Error
    near:
      before: 2
      after: 0
      all: [Waiting for cert-manager to be available]
  - all: [is not ready after]
    pattern: deployment "(?<deployment>[^"]+)" is not ready after
about: none
symptom: true
fallback: true
subject: clusterctl
cause: >-
  clusterctl applied {{deployment|or:cert-manager}}, and its pods did not become ready in time. At an isolated site
  their images usually cannot be pulled. It can also be that the pods cannot be scheduled, or that the API server cannot
  reach their webhook.
steps:
  - text: Find the pods that are not ready.
    command: kubectl get pods -A | grep -E 'NAME|cert-manager|cap[a-z]+-'
    risk: read-only
  - text: Read the warnings.
    command: kubectl get events -A --field-selector type=Warning
    risk: read-only
  - text: >-
      Fix what they show, and repeat the command. To pull from a local registry, set images.all.repository in
      clusterctl.yaml.
    runOn: workstation
    risk: changes
    byHand: the fix depends on what the steps above show.
  - text: Check that cert-manager and the providers are available.
    command: >-
      kubectl wait --for=condition=Available deployments -n cert-manager --all --timeout=5m && kubectl wait
      --for=condition=Available deployments -A -l cluster.x-k8s.io/provider --timeout=5m
    risk: read-only
source: kubernetes-sigs/cluster-api cmd/clusterctl/client/cluster/cert_manager.go, installer.go
references: [{ title: Troubleshooting Cluster API, url: 'https://cluster-api.sigs.k8s.io/user/troubleshooting' }]
examples:
  matches:
    - text: |-
        Waiting for cert-manager to be available...
        Error: context deadline exceeded
    - text: 'Error: deployment "capv-controller-manager" is not ready after 5m0s: context deadline exceeded'
  ignores:
    - |-
      Waiting for cert-manager to be available...
      Installing Provider="cluster-api"
