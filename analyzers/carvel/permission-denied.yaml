format: 1
id: carvel/permission-denied
title: The service account of {{app|or:a package}} lacks a permission
severity: error
confidence: confirmed
match:
  - all: ['kapp: Error', 'is forbidden:']
    pattern: User "(?<user>[^"]+)" cannot (?<verb>\w+) resource "(?<kind>[^"]+)"
explains: [$package-symptoms, kubernetes/service-account-forbidden]
key: [user]
ask: [rbacManifest]
subject: Package {{app|or:of unknown name}}
cause: >-
  kapp runs as {{user}}, which is not allowed to {{verb}} {{kind}}. That account needs permissions on everything in the
  package, and on the ConfigMaps in which kapp keeps its state.
steps:
  - text: See what the account may do.
    command: kubectl auth can-i --list --as={{user}} -n {{appNamespace}}
    risk: read-only
  - text: >-
      Give the account back the roles that the package's product defines for it. One permission is rarely enough,
      because it must manage everything in the package.
    command: kubectl auth reconcile -f {{rbacManifest}}
    risk: changes
  - use: await-package
source: carvel-dev/kapp cmd/kapp/kapp.go, test/e2e/fallback_allowed_ns_test.go
references:
  - title: The security model of kapp-controller
    url: https://carvel.dev/kapp-controller/docs/latest/security-model/
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "kapp: Error: Listing apps: configmaps is forbidden: User \"system:serviceaccount:addons:installer\" cannot list resource \"configmaps\" in API group \"\""
  ignores:
    - 'pods is forbidden: User "ann" cannot list resource "pods"'
