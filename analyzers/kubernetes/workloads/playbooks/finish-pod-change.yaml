about: Follows a change to a pod template, for pods that it does not replace automatically.
optional: [namespace, fixedPod, stuckPod]
runOn: cluster
steps:
  - if: fixedPod
    text: Make the change in the definition of the pod, and create it again.
    runOn: source
    risk: disruptive
    byHand: a Job or a standalone pod cannot be changed once it exists.
  - if: stuckPod
    text: >-
      A StatefulSet does not replace a pod that is not ready. This deletes the pod if it stays unready. Its claims are
      kept.
    command: >-
      kubectl wait -n {{namespace}} --for=condition=Ready pod/{{stuckPod}} --timeout=1m || kubectl delete pod -n
      {{namespace}} {{stuckPod}}
    risk: disruptive
