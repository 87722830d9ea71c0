about: Gives the container that cannot pull its image another one.
optional:
  [newImage, workload.rollout, pullingContainer, workload.kind, workload.name, workload.namespace, namespace, stuckPod]
steps:
  - if: workload.rollout
    text: Set the image of {{#pullingContainer}}container
      {{pullingContainer}}{{/pullingContainer}}{{^pullingContainer}}that container{{/pullingContainer}}{{#newImage}} to
      {{newImage}}{{/newImage}}, which replaces the pods.
    command: kubectl set image -n {{workload.namespace}} {{workload.rollout}} {{pullingContainer}}={{newImage}}
    runOn: cluster
    risk: disruptive
    edits: workload
  - unless: workload.rollout
    text: >-
      Set the new image in the manifest, chart or operator that defines {{workload.name|or:the pod}}, and apply it,
      which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: the bundle shows no Deployment, StatefulSet or DaemonSet to patch.
  - { use: finish-pod-change, if: workload.rollout }
  - { use: await-workload, if: workload.rollout }
