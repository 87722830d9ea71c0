format: 1
id: tkg/package-not-reconciled
title: '{{kind}} {{name}} is listed as "{{status}}"'
severity: error
confidence: confirmed
resources:
  - kind: [PackageInstall, PackageRepository]
    failing: true
    when: >-
      has(self.columns.STATUS) && !self.columns.STATUS.contains('see .status.usefulErrorMessage for details')
    values:
      kind: self.kind
      name: self.metadata.name
      namespace: self.metadata['namespace']
      status: self.columns.STATUS
      detail: self.columns.DETAILS
      type: >-
        self.kind == 'PackageInstall' ? 'packageinstalls.packaging.carvel.dev' : 'packagerepositories.packaging.carvel.dev'
    cite: [columns.STATUS]
key: [kind, namespace, name]
symptom: state
priority: -20
platforms: [tkg, vks, supervisor]
subject: '{{kind}} {{name}}'
cause: >-
  kapp-controller could not bring it to the state that was asked for. The Tanzu CLI's table truncates the
  error{{#detail}} ({{detail}}){{/detail}}; the full error is in status.usefulErrorMessage.
steps:
  - use: package-errors
  - text: Fix the last error in that message.
    runOn: cluster
    risk: changes
    byHand: the fix depends on what the error says.
  - use: await-package
    with: { app: name, appNamespace: namespace, appType: type }
source: >-
  vmware-tanzu/tanzu-framework v0.29.0 cmd/cli/plugin/package/{package_installed_list,repository_list}.go
examples:
  matches:
    - text: |2-
          NAME   REPOSITORY           TAG  STATUS                   DETAILS                  NAMESPACE
          extra  reg.example.com/two  v1   Reconcile failed: Fe...  vendir: Error: Synci...  tools
      expect: { name: extra }
  ignores:
    - |2-
        NAME  PACKAGE-NAME      PACKAGE-VERSION  STATUS
        edge  edge.example.com  1.2.0            Reconciling
