about: Adds a pull secret to the workload that cannot pull its image.
takes: [secret]
optional: [workload.rollout, pullingContainer, workload.kind, workload.name, workload.namespace, namespace, stuckPod]
steps:
  - if: workload.rollout
    text: Add {{secret|or:it}} to the workload's imagePullSecrets, which replaces the pods.
    command: kubectl patch -n {{workload.namespace}} {{workload.rollout}} -p
      '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":{{secret|json}}}]}}}}'
    runOn: cluster
    risk: disruptive
    edits: workload
  - unless: workload.rollout
    text: List it under imagePullSecrets where {{workload.name|or:the pod}} is defined. Applying it replaces its pods.
    runOn: source
    risk: disruptive
    byHand: the bundle shows no Deployment, StatefulSet or DaemonSet to patch.
  - { use: finish-pod-change, if: workload.rollout }
  - { use: await-workload, if: workload.rollout }
