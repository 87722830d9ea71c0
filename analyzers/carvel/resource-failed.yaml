format: 1
id: carvel/resource-failed
title: '{{resource|or:A resource}} of {{app|or:a package}} has failed'
severity: error
match:
  - any: [Finished unsuccessfully, Finished waiting unsuccessfully]
    pattern: Finished (?:waiting )?unsuccessfully
    near:
      before: 3
      after: 0
      any: [kapp, waiting on]
      capture: '(?<resource>[a-z]+/[\w.-]+) \([\w./]+\) namespace: (?<resourceNamespace>[a-z0-9-]+)'
    capture: '(?<resource>[a-z]+/[\w.-]+) \([\w./]+\) namespace: (?<resourceNamespace>[a-z0-9-]+)'
wraps: true
symptom: true
fallback: true
key: [app]
explains: [carvel/reconcile-failing]
subject: Package {{app|or:of unknown name}}
cause: >-
  kapp applied the package, and {{resource|or:one of its resources}} reports a failure. This message only repeats that.
  Where the resource is another package, follow the chain to the last one, whose message names the cause.
steps:
  - use: package-errors
  - text: Look at the resource that is named, as KIND/NAME.
    command: kubectl describe -n {{resourceNamespace}} {{resource}}
    risk: read-only
  - text: Fix the innermost failure. The packages above it recover automatically.
    risk: changes
    byHand: the fix depends on the resource's own failure.
    forUnknownError: true
  - use: await-package
source: >-
  carvel-dev/kapp pkg/kapp/clusterapply/waiting_changes.go. Unverified: "Finished waiting unsuccessfully"
examples:
  matches:
    - text: >-
        kapp: Error: waiting on reconcile packageinstall/dns (packaging.carvel.dev/v1alpha1) namespace: addons:
        Finished unsuccessfully (Reconcile failed: )
  ignores:
    - 'Backup job: Finished unsuccessfully'
