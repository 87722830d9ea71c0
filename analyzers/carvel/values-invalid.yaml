format: 1
id: carvel/values-invalid
title: The values of {{app|or:a package}} do not match its schema
severity: error
confidence: confirmed
match:
  - any:
      - One or more data values were invalid
      - Given data value is not declared in schema
      - Validating final data values
  - all: [Overlaying data values]
    near:
      before: 0
      after: 8
      any: [Expected number of matched nodes]
explains: [$package-symptoms, carvel/template-failing]
lookUp:
  secret: only(self.spec['values'].map(it, it.secretRef.name))
  packageAndVersion: self.spec.packageRef.refName + '.' + self.status.version
subject: Package {{app|or:of unknown name}}
cause: >-
  ytt rejects the values that were given to the package: a key is unknown or misspelt, is indented under the wrong
  parent, has the wrong type, or a required value is missing. Keys can change between versions. The message gives the
  line.
steps:
  - use: package-errors
  - text: Read the schema of that version, named as PACKAGE.VERSION.
    command: |-
      kubectl get packages.data.packaging.carvel.dev {{packageAndVersion}} -n {{appNamespace}} -o jsonpath='{.spec.valuesSchema}'
    risk: read-only
  - text: Correct the values in your values file.
    runOn: source
    risk: changes
    byHand: only you know what was meant.
  - if: appType
    use: set-secret-key
    with: { secretFile: valuesFile, secretNamespace: appNamespace }
    text: >-
      Give the package the corrected file, under the key that its Secret has now. It is then deployed again, which can
      restart its pods.
  - use: await-package
ask: [valuesFile]
source: carvel-dev/ytt pkg/workspace/data_values_pre_processing.go, pkg/schema/error.go
references: [{ title: Writing a schema, url: 'https://carvel.dev/ytt/docs/latest/how-to-write-schema/' }]
examples:
  matches:
    - text: |
        apiVersion: packaging.carvel.dev/v1alpha1
        kind: PackageInstall
        metadata: { name: ingress, namespace: addons }
        status:
          conditions:
            - { type: ReconcileFailed, status: 'True', message: Error (see .status.usefulErrorMessage for details) }
          usefulErrorMessage: "ytt: Error: Overlaying data values (in following order: values.yml): One or more data values were invalid"
  ignores:
    - data values were loaded
