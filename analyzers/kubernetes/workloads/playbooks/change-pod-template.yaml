about: >-
  The general step for a pod template change that cannot be computed from the bundle. The rule's `text` says what to
  change.
optional: [workload.rollout, workload.kind, workload.name, workload.namespace, namespace]
runOn: cluster
steps:
  - text: Make the change in the definition of {{workload.name|or:the pod}} and apply it, which replaces the pods.
    runOn: source
    risk: disruptive
    byHand: the bundle does not show the right value.
    edits: workload
