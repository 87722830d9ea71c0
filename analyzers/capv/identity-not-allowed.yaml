format: 1
id: capv/identity-not-allowed
title: The namespace of the cluster is not allowed to use its VSphereClusterIdentity
severity: error
confidence: confirmed
match:
  - all: [is not allowed to use specifi, identity]
    capture: namespace (?<namespace>[a-z0-9-]+) is not allowed
explains: [capv/vcenter-session-failing]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The VSphereCluster takes its vCenter credentials from a VSphereClusterIdentity whose allowedNamespaces selector does
  not match {{namespace|or:its namespace}}, so the provider cannot log in for it.
steps:
  - text: Read the selectors.
    command: >-
      kubectl get vsphereclusteridentities -o custom-columns=NAME:.metadata.name,ALLOWED:.spec.allowedNamespaces
    risk: read-only
  - use: capi-label-namespace
    text: Continue only if everyone who can create clusters in this namespace may use those credentials.
  - text: Check that the provider can log in for the clusters there.
    command: >-
      kubectl wait --for=condition=VCenterAvailable vsphereclusters.infrastructure.cluster.x-k8s.io --all -n
      {{namespace}} --timeout=10m
    risk: read-only
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/identity/identity.go
examples:
  matches:
    - text: namespace north is not allowed to use specifified identity
  ignores:
    - user ann is not allowed to use sudo
