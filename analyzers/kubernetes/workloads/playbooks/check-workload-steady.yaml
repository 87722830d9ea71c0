about: >-
  For a fault that affects pods after they are ready: fails unless the workload is ready and stays ready for a minute.
optional: [workload.rollout, namespace]
runOn: cluster
steps:
  - if: workload.rollout
    text: Check that its pods become ready, and stay ready for a minute.
    command: >-
      kubectl rollout status -n {{namespace}} {{workload.rollout}} --timeout=10m && sleep 5 && seen=$(kubectl get -n
      {{namespace}} {{workload.rollout}} -o 'jsonpath={.metadata.resourceVersion}') && sleep 60 && kubectl get -n
      {{namespace}} {{workload.rollout}} -o 'jsonpath={.metadata.resourceVersion}' | grep -qxF "$seen" && echo steady
    risk: read-only
    expect: It prints steady. If the failure used to take longer, look again after that time.
  - unless: workload.rollout
    use: await-workload
