format: 1
id: carvel/reconcile-failing
title: '{{app|or:A package}} fails to reconcile'
severity: error
match:
  - all:
      - 'kapp: Error:'
    unless:
      - waiting on reconcile
      - Finished unsuccessfully
      - Finished waiting unsuccessfully
      - Syncing directory
      - Fetching resources
    near:
      before: 0
      after: 4
  - all:
      - see .status.usefulErrorMessage for details
    unless:
      - waiting on reconcile
      - Finished unsuccessfully
      - Finished waiting unsuccessfully
      - Syncing directory
      - Fetching resources
wraps: true
symptom: true
fallback: true
key: [app]
priority: -10
subject: Package {{app|or:of unknown name}}
cause: kapp-controller could not fetch, render, apply or delete the package.
usually: Its conditions and tables say only that; the reason is in status.usefulErrorMessage.
steps:
  - use: package-errors
  - text: Fix the last error in that message.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - use: await-package
source: carvel-dev/kapp-controller pkg/reconciler/status.go
examples:
  matches:
    - text: >-
        ingress   ingress.example.net   1.2.0   Reconcile failed: Error (see .status.usefulErrorMessage for
        details)   4d
    - text: |-
        Error: deletion failed: kapp: Error: Applying delete namespace/till (v1) cluster:
          Deleting resource: the tide is out
        . Delete failed: Error (see .status.usefulErrorMessage for details)
      expect: { reason: the tide is out }
  ignores:
    - ingress   ingress.example.net   1.2.0   Reconcile succeeded   4d
