about: >-
  Recreates a Pending claim, with `change`, which is JSON, merged into its spec. The rule's `text` says what that
  changes.
optional: [namespace, claim, change]
runOn: cluster
steps:
  - if: change
    text: >-
      A claim cannot be edited, so it is deleted and recreated. That is done only while it is Pending and so contains no
      data. Make the same change in the manifest or volumeClaimTemplate that it came from.
    command: >-
      kubectl get pvc -n {{namespace}} {{claim}} -o json | jq --argjson change {{change}} 'select(.status.phase ==
      "Pending") | { apiVersion, kind, metadata: (.metadata | { name, namespace, labels, ownerReferences, annotations:
      (.annotations // {} | with_entries(select(.key | test("^(pv|volume|kubectl)[.]") | not))) }), spec: (.spec *
      $change) }' | kubectl replace --force -f -
    risk: changes
    edits: { kind: PersistentVolumeClaim, name: claim, namespace: namespace }
  - unless: change
    text: >-
      Make the change in the manifest, chart value or volumeClaimTemplate that it came from. A claim cannot be edited,
      so delete it and create it again, but only while it is Pending and so contains no data.
    runOn: source
    risk: changes
    byHand: the bundle does not show the right value.
