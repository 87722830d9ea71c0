about: Waits until a workload whose pods were rejected has them.
optional: [workload.rollout, namespace]
runOn: cluster
steps:
  - if: workload.rollout
    use: await-workload
  - unless: workload.rollout
    text: >-
      Check that the pods are created. A controller that has failed for a long time may wait 15 minutes before it
      retries.
    command: kubectl wait -n {{namespace}} --for=condition=Available deployments --all --timeout=20m
    risk: read-only
    expect: For another kind of workload, check that it has its pods.
