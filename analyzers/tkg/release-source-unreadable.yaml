format: 1
id: tkg/release-source-unreadable
title: The management cluster cannot list the Kubernetes releases in its registry
severity: error
match:
  - any:
      - failed to list compatibility metadata image tags
      - failed to list current available BOM image tags
      - failed to list current available TKR Package Repository image tags
      - no compatibility metadata image tags found
    capture: ['image tags: (?<detail>[^\n]{1,}[^\n"])']
wraps: detail
about: none
explains:
  - tkg/no-compatible-release
  - tkg/release-unusable
  - kubernetes/registry-not-trusted
  - kubernetes/registry-unreachable
  - kubernetes/registry-name-unresolved
subject: TKR source controller
cause: >-
  This controller makes the TanzuKubernetesRelease objects from images in the TKG registry, and cannot list them. No
  new release appears, so upgrades are not offered. It reads the registry itself, with imageRepository and caCerts
  from the ConfigMap tkr-controller-config, and not with what the nodes trust.
steps:
  - text: Read the registry and CA that it uses. Before TKG 2 the namespace is tkr-system.
    command: kubectl get configmap tkr-controller-config -n tkg-system -o yaml
    runOn: management-cluster
    risk: read-only
  - text: >-
      Correct the registry, CA or proxy in the values of the package tkr-source-controller, or copy the missing
      images to the registry.
    runOn: management-cluster
    risk: changes
    byHand: the fix depends on the error.
    forUnknownError: true
  - text: Check that a release is compatible.
    command: >-
      kubectl get tanzukubernetesreleases -o jsonpath='{.items[*].status.conditions[?(@.type=="Compatible")].status}'
      | grep -w True
    runOn: management-cluster
    risk: read-only
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 tkr/controller/tkr-source/fetcher/fetcher.go, packages/tkr-source-controller
examples:
  matches:
    - text: >-
        failed to list current available BOM image tags: Get "https://reg.example.com/v2/": x509: certificate
        signed by unknown authority
  ignores: [listing current available BOM image tags]
