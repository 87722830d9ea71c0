format: 1
id: kubernetes/post-start-hook-failed
title: >-
  The postStart hook of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} fails, so its container is killed
severity: error
confidence: confirmed
match:
  - any: [FailedPostStartHook, PostStartHookError, PostStartHook failed]
    unless: [poststarthook/, hooks.go]
key: [namespace, owner]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kubelet kills a container whose postStart lifecycle hook returns an error. The hook runs at the same time as the
  entry point, so it often fails because the application is not yet listening, has already crashed, or because the image
  lacks the hook's command.
steps:
  - text: Show the hook.
    command: kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.containers[*].lifecycle.postStart}'
    risk: read-only
  - text: See whether the application itself failed first.
    command: kubectl logs -n {{namespace}} {{pod}} --all-containers --previous --tail=60
    risk: read-only
  - use: undo-newest-revision
  - route: Correct the hook
    use: change-pod-template
    text: Make the hook wait and retry, or correct its command.
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - {
      title: Container lifecycle hooks,
      url: 'https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/',
    }
examples:
  matches:
    - text: Warning  FailedPostStartHook  9s  kubelet  PostStartHook failed
  ignores:
    - 'F0412 08:15:02.114923 1 hooks.go:204] PostStartHook "rbac/bootstrap-roles" failed: timed out'
