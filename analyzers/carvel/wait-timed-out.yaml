format: 1
id: carvel/wait-timed-out
title: '{{resource|or:A resource}} of {{app|or:a package}} never became ready'
severity: error
match:
  - all: [Timed out waiting after]
    any: [kapp, 'for resources:']
    capture: '(?<resource>[a-z]+/[\w.-]+) \([\w./]+\) namespace: (?<resourceNamespace>[a-z0-9-]+)'
symptom: true
key: [app]
explains: [carvel/reconcile-failing]
subject: Package {{app|or:of unknown name}}
cause: >-
  kapp applied the package and timed out waiting for {{resource|or:its resources}}. The package is rarely the cause.
  Usually pods cannot be scheduled, pulled or started, or a Service or claim is pending.
steps:
  - use: package-errors
  - text: Look at the resource that is named, as KIND/NAME.
    command: kubectl describe -n {{resourceNamespace}} {{resource}}
    risk: read-only
  - text: Look at the pods there.
    command: kubectl get pods -n {{resourceNamespace}} -o wide
    risk: read-only
  - text: Fix what stops it from being ready. The package is retried automatically.
    risk: changes
    byHand: the fix depends on the resource's own failure.
  - use: await-package
source: carvel-dev/kapp pkg/kapp/clusterapply/waiting_changes.go
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "kapp: Error: Timed out waiting after 5m0s for resources: [deployment/envoy (apps/v1) namespace: edge]"
      expect:
        resource: -n edge deployment/envoy
  ignores:
    - Timed out waiting after 5s for the lock
