format: 1
id: kubernetes/pod-creation-refused
title: The API server refuses the pods of {{owner|or:a workload}}
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all: [FailedCreate]
    pattern: '(?:Error creating|failed error): (?<detail>(?:pods?|Pod) \S+ is (?:forbidden|invalid): [^\n]+)'
    unless: [being terminated]
wraps: detail
key: [namespace, owner]
defaults:
  namespace: [object.namespace]
  owner: [workload.name, object.name]
explains: [kubernetes/replicas-not-created]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: Its controller tries to create pods and each is rejected, so there is no pod to inspect.
steps:
  - text: Read the errors.
    command: kubectl get events -n {{namespace}} --field-selector reason=FailedCreate
    risk: read-only
  - route: It worked before the last change
    if: workload.rollout
    use: undo-rollout
  - route: Correct it
    text: >-
      Fix what the errors report. Make the change in the definition of {{workload.name|or:the workload}} and apply it,
      which replaces its pods.
    runOn: source
    risk: disruptive
    byHand: the fix depends on the errors.
    forUnknownError: true
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  statefulset-controller  create Pod db-0 in StatefulSet db failed error: Pod "db-0"
        is invalid: spec.containers[0].volumeMounts[0].name: Not found: "data"
      expect:
        detail: volumeMounts
  ignores:
    - >-
      Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: no
      PriorityClass with name urgent was found
