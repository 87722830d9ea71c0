about: Replaces the pods of the workload of the finding, where that is known.
optional: [workload.rollout, namespace]
runOn: cluster
if: workload.rollout
text: >-
  Restart the workload, which replaces its pods. Without this, it may wait 15 minutes before it tries again.
command: kubectl rollout restart -n {{namespace}} {{workload.rollout}}
risk: disruptive
