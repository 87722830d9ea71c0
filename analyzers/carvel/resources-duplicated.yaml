format: 1
id: carvel/resources-duplicated
title: The manifests define one resource twice, with different contents
severity: error
confidence: confirmed
match:
  - any: [Uniqueness errors]
  - all: [Found resource, multiple times with different content]
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  kapp got two documents with the same kind, namespace and name. A file is included twice, or an overlay or chart
  outputs a copy instead of changing the original.
steps:
  - text: Remove or rename one of the two that the message names.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: preview-kapp-deploy
source: carvel-dev/kapp pkg/kapp/resources/unique_resources.go
examples:
  matches:
    - text: "- Found resource 'configmap/env (v1) namespace: shop' multiple times with different content"
  ignores:
    - Found resource 'configmap/env'
