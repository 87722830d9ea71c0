format: 1
id: carvel/template-failing
title: ytt cannot render {{app|or:a package}}
severity: error
match:
  - all: ['ytt: Error']
wraps: true
fallback: true
explains: [$package-symptoms]
subject: Package {{app|or:of unknown name}}
cause: The templates of the package fail with the values and overlays that were given, so nothing was applied.
usually: >-
  Usually an assertion of the package asks for a missing value, or a values file or overlay is not valid YAML. The
  message gives the file and line.
steps:
  - use: package-errors
  - text: Correct the value or overlay that the message points to.
    risk: changes
    byHand: only you know what was meant.
  - use: await-package
source: carvel-dev/ytt cmd/ytt/ytt.go
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "ytt: Error: - assert.fail: fail: hostname must be set"
    - text: 'ytt: Error: - assert.fail: fail: port must be set'
      expect: { title: port must be set }
  ignores:
    - ytt version 0.50.0
