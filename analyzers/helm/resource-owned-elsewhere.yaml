format: 1
id: helm/resource-owned-elsewhere
title: >-
  {{#name}}{{kind}} {{name}}{{/name}}{{^name}}An object of the chart{{/name}} already exists, and this Helm release
  does not own it
severity: error
confidence: confirmed
match:
  - any:
      - resource that already exists
      - invalid ownership metadata
      - cannot be imported into the current
    capture:
      - (?<kind>[A-Z]\w+) \\*"(?<name>[\w.:-]+)\\*" in namespace \\*"(?<objectNamespace>[a-z\d-]*)
      - 'release-name\\*" must equal \\*"[^"]+": current value is \\*"(?<other>[a-z\d.-]+)'
      - 'release-name\\*"(?:: must be set to| must equal) \\*"(?<release>[a-z\d.-]+)'
      - 'release-namespace\\*"(?:: must be set to| must equal) \\*"(?<releaseNamespace>[a-z\d-]+)'
key: [kind, name]
about: none
subject: '{{kind|or:Object}} {{name|or:of unknown name}}'
cause: >-
  Helm takes over an existing object only when its ownership label and annotations name this release. This one
  {{#other}}belongs to release {{other}}{{/other}}{{^other}}was made by hand, by another tool or by a release in
  another namespace{{/other}}, so the install stops before changing anything.
steps:
  - text: See who manages it.
    command: kubectl get {{kind|lower}} {{#objectNamespace}}-n {{objectNamespace}} {{/objectNamespace}}{{name}} -o
      'jsonpath={.metadata.labels}{"\n"}{.metadata.annotations.meta\.helm\.sh/release-name}{"\n"}'
    risk: read-only
  - route: This release should own it
    unless: other
    text: Give it to the release. Helm will then overwrite it, and delete it on uninstall.
    command: >-
      kubectl patch {{kind|lower}} {{#objectNamespace}}-n {{objectNamespace}} {{/objectNamespace}}{{name}} --type merge
      -p
      '{"metadata":{"labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":{{release|json}},"meta.helm.sh/release-namespace":{{releaseNamespace|json}}
      } } }'
    risk: changes
  - route: This release should own it
    if: other
    text: >-
      Release {{other}} owns it. Remove it from that release first, with the annotation helm.sh/resource-policy: keep so
      that it is not deleted.
    risk: changes
    byHand: two releases would overwrite each other.
  - route: This release should own it
    text: Check that the release owns it, then install again.
    command: >-
      kubectl get {{kind|lower}} {{#objectNamespace}}-n {{objectNamespace}} {{/objectNamespace}}{{name}} -o
      'jsonpath={.metadata.annotations.meta\.helm\.sh/release-name}{"\n"}' | grep -xF {{release}}
    risk: read-only
  - route: Something else still uses it
    text: Set the chart's values to use another name, or not to create it.
    runOn: source
    risk: changes
    byHand: each chart has its own names for its values.
  - route: Something else still uses it
    use: helm-upgrade
source: 'helm/helm pkg/action/validate.go. Unverified: "resource that already exists".'
examples:
  matches:
    - text: >-
        Error: Unable to continue with install: ClusterRole "router" in namespace "" exists and cannot be imported
        into the current release: invalid ownership metadata; annotation validation error: key
        "meta.helm.sh/release-name" must equal "edge": current value is "old-edge"
      expect:
        other: release old-edge
    - text:
        'invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to
        "Helm"'
  ignores: ['Error from server (AlreadyExists): namespaces "shop" already exists']
