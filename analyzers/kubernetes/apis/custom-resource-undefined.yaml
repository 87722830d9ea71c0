format: 1
id: kubernetes/custom-resource-undefined
title: The CustomResourceDefinition for {{kind}}{{#version}} in {{version}}{{/version}} is not installed
severity: error
confidence: likely
priority: -10
fallback: true
match:
  - all: [no matches for kind]
    pattern: no matches for kind \\*"(?<kind>\w+)
    capture: ['in versions? \[?\\*"(?<version>[\w./-]+)']
  - all: [the server could not find the requested resource]
    pattern: '[Ff]ailed to (?:list|watch) \*v\w+\.(?<kind>\w+): the server could not find the requested resource
      \(get \w+\.[a-z\d-]+\.'
    unless: [.node.k8s.io), .rbac.authorization.k8s.io), .coordination.k8s.io), .discovery.k8s.io)]
unless:
  - all: [the server could not find the requested resource]
    pattern: '[Ff]ailed to (?:list|watch) \*v1\.(?:Pod|Node|Service): the server could not find'
key: [kind]
about: none
ask: [crdManifest]
subject: Kind {{kind}}
cause: >-
  The API server does not know {{kind}}{{#version}} in {{version}}{{/version}}. Its CRD is missing, was applied
  in the same step and is not established yet, or is of a release that does not serve that version. Helm does not
  upgrade the CRDs in a chart's crds folder. A misspelt kind or apiVersion gives the same error.
steps:
  - text: See whether the kind is served in another version.
    command: kubectl api-resources | grep -iw {{kind}}
    risk: read-only
  - route: Its definition is missing
    text: Apply the CRDs of the product's matching release.
    command: kubectl apply --server-side -f {{crdManifest}}
    risk: changes
  - route: Its definition is missing
    text: Check that it is served, then repeat what failed.
    command: kubectl api-resources --no-headers | awk '{ print $NF }' | grep -ixF {{kind}}
    risk: read-only
  - route: It is misspelt, or not needed
    text: Correct the kind or apiVersion, or switch the feature off in the chart's values.
    runOn: source
    risk: changes
    byHand: only you know what was meant.
  - route: It is misspelt, or not needed
    use: check-manifest
source: kubernetes/kubernetes v1.34.3 (kubectl)
examples:
  matches:
    - text: >-
        error: resource mapping not found for name: "web": no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
      expect:
        kind: ServiceMonitor
  ignores: [no matches for kind "Ingress" in version "extensions/v1beta1"]
