format: 1
id: carvel/ordering-cycle
title: kapp's change rules form a cycle
severity: error
confidence: confirmed
match:
  - any: [Detected cycle while ordering changes]
explains: [$tool-symptoms]
subject: The Carvel application or package
cause: >-
  The change-group and change-rule annotations, together with the built-in order for namespaces, CRDs and service
  accounts, make resources wait for each other.
steps:
  - text: Remove or narrow one rule among the resources that the message lists.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - use: preview-kapp-deploy
source: carvel-dev/kapp pkg/kapp/diffgraph/change_graph.go
references: [{ title: The order of changes, url: 'https://carvel.dev/kapp/docs/latest/apply-ordering/' }]
examples:
  matches:
    - text: >-
        kapp: Error: Detected cycle while ordering changes: [(upsert) job/a] -> [(upsert) job/b] (found repeated:
        (upsert) job/a)
  ignores: [ordering changes]
