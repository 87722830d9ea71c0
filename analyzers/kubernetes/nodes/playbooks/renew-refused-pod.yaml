about: Deletes a pod that its node cannot start, so that its workload creates another.
optional: [pod, namespace, workload.name]
runOn: cluster
risk: disruptive
steps:
  - if: workload.name
    text: Delete the pod, which stops its other containers. {{workload.name}} creates a new one.
    command: kubectl delete pod -n {{namespace}} {{pod}}
  - unless: workload.name
    text: Delete the pod, which stops its other containers. If no controller owns it, first save its manifest, and then
      create it again.
    byHand: the bundle does not show whether anything would recreate it.
