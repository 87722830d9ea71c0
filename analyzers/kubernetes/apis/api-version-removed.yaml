format: 1
id: kubernetes/api-version-removed
title: >-
  A manifest uses {{version}}{{#kind}} for {{kind}}{{/kind}}, an API version that this cluster no longer serves
severity: error
confidence: confirmed
match:
  - any: [no matches for kind, no matches for]
    pattern: no matches for kind \\*"(?<kind>\w+)\\*" in version \\*"(?<version>(?:extensions|apps|batch|policy|autoscaling|(?:networking|apiextensions|admissionregistration|apiregistration|rbac\.authorization|certificates|storage|scheduling|discovery|coordination|flowcontrol\.apiserver)\.k8s\.io)/v[12]beta\d)
key: [version, kind]
about: none
explains: [kubernetes/custom-resource-undefined]
subject: API {{version}}
cause: >-
  Kubernetes removes beta APIs some releases after their replacement, and {{version}} is not served for {{kind}} here,
  so the manifest, chart or operator that uses it fails. Large removals came in 1.16, 1.22 and 1.25. PodSecurityPolicy
  was removed with no newer version. For an installed Helm release, the stored manifest may be the cause.
steps:
  - text: See which version is served for that kind.
    command: kubectl api-resources | grep -w {{kind}}
    risk: read-only
  - text: >-
      Use a release of the chart or operator made for this Kubernetes version, or change the apiVersion and the fields
      that moved with it. A stored Helm release is repaired with the mapkubeapis plugin.
    runOn: source
    risk: changes
    byHand: the fields differ between versions.
  - use: check-manifest
source: kubernetes/kubernetes v1.34.3 (kubectl)
references:
  - { title: Deprecated API migration guide, url: 'https://kubernetes.io/docs/reference/using-api/deprecation-guide/' }
examples:
  matches:
    - text: >-
        error: resource mapping not found for name: "sync" namespace: "" from "sync.yaml": no matches for kind "CronJob"
        in version "batch/v1beta1"
      expect:
        version: batch/v1beta1
  ignores: [no matches for kind "Certificate" in version "cert-manager.io/v1"]
