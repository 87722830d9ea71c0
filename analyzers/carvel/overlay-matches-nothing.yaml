format: 1
id: carvel/overlay-matches-nothing
title: A ytt overlay of {{app|or:a package}} does not match what it expects
severity: error
confidence: confirmed
match:
  - all: [Expected number of matched nodes to be]
    near:
      before: 8
      after: 0
      unless: [Overlaying data values]
    capture: matched nodes to be (?<expected>[>= \d]+), but was (?<found>\d+)
explains: [$package-symptoms, carvel/template-failing]
lookUp:
  annotation: >-
    only(self.metadata.annotations.filter(key, key.startsWith('ext.packaging.carvel.dev/ytt-paths-from-secret-name')))
subject: Package {{app|or:of unknown name}}
cause: >-
  An overlay expects {{expected|or:a set number of}} matching nodes and found {{found|or:another number}}. The
  resource or key that it targets was renamed or removed in this version of the package, or it adds a new key without
  missing_ok=True.
steps:
  - use: package-errors
  - text: See which overlays were added to packages.
    command: kubectl get packageinstalls.packaging.carvel.dev -A -o yaml | grep ytt-paths-from-secret-name
    risk: read-only
  - route: The overlay is no longer needed
    notOn: [supervisor]
    text: >-
      Remove the annotation that adds the overlay, by its full name. The package is deployed without it, which undoes
      what the overlay changed.
    command: kubectl annotate packageinstalls.packaging.carvel.dev {{app}} -n {{appNamespace}} {{annotation}}-
    risk: disruptive
    edits: { kind: PackageInstall, name: app, namespace: appNamespace }
  - route: It is still needed
    text: Correct the matcher on the line that the message gives.
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: await-package
source: carvel-dev/ytt pkg/yttlibrary/overlay/match_annotation_expects_kwarg.go
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "ytt: Error: Overlaying (in following order: fix.yml): Document on line fix.yml:3: Expected number of matched nodes to be 1, but was 0"
  ignores:
    - 'Expected number of nodes: 3'
