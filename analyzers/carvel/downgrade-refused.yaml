format: 1
id: carvel/downgrade-refused
title: kapp-controller refuses to downgrade {{app|or:a package}}
severity: error
confidence: confirmed
match:
  - all: [Stopped installing matched version]
    capture: matched version '(?<wanted>[^']+)' since last attempted version '(?<last>[^']+)'
explains: [$package-symptoms]
key: [app]
subject: Package {{app|or:of unknown name}}
cause: >-
  The PackageInstall now selects {{wanted|or:a version}}, which is lower than the one last attempted{{#last}},
  {{last}}{{/last}}, and downgrades are refused unless they are allowed by an annotation. The package stays as it is.
steps:
  - use: save-object
    with: { name: app, objectNamespace: appNamespace }
    values: { kind: packageinstalls.packaging.carvel.dev }
  - route: The downgrade is not intended
    text: Set the version back to {{last|or:the higher one}}.
    command: >-
      kubectl patch packageinstalls.packaging.carvel.dev {{app}} -n {{appNamespace}} --type merge -p
      '{"spec":{"packageRef":{"versionSelection":{"constraints":{{last|json}} } } } }'
    risk: changes
    edits: { kind: PackageInstall, name: app, namespace: appNamespace }
  - route: The downgrade is intended
    text: >-
      Allow it. The older version is deployed at once, and may not read what the newer one stored. Remove the annotation
      afterwards.
    command: |-
      kubectl annotate packageinstalls.packaging.carvel.dev {{app}} -n {{appNamespace}} packaging.carvel.dev/downgradable=
    risk: disruptive
  - use: await-package
source: carvel-dev/kapp-controller pkg/packageinstall/packageinstall.go
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "Stopped installing matched version '1.2.0' since last attempted version '1.3.0' is higher."
      expect: { command: ingress -n addons }
  ignores:
    - Installing matched version 1.3.0
