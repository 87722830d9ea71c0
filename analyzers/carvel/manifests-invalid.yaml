format: 1
id: carvel/manifests-invalid
title: kapp was given no resources, or documents that are not resources
severity: error
confidence: confirmed
match:
  - any: [Trying to apply empty set of resources]
  - all: [on resource, to be non-empty]
    pattern: Expected '(?:apiVersion|kind|metadata\.name)' on resource
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  The input is empty or has a document without apiVersion, kind or name. Usually the command before kapp in the pipe
  failed, the path is wrong, or a values file was passed as a manifest. Do not override the check on empty input: it
  would delete the whole application.
steps:
  - text: Run the rendering step alone, and correct its error or the paths.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: preview-kapp-deploy
source: carvel-dev/kapp pkg/kapp/cmd/app/deploy.go, pkg/kapp/app/preparation.go
examples:
  matches:
    - text: >-
        kapp: Error: Trying to apply empty set of resources will result in deletion of resources on cluster. Refusing to
        continue
  ignores: [Trying to apply 4 resources]
