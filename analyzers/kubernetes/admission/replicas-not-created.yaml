format: 1
id: kubernetes/replicas-not-created
title: The pods of {{owner|or:a Deployment}} cannot be created (ReplicaFailure)
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all:
      - ReplicaFailure
      - FailedCreate
    pattern: ReplicaFailure\s+True\s+FailedCreate\s*$
    near:
      before: 0
      after: 5
      capture:
        - NewReplicaSet:\s+(?<owner>[a-z\d.-]+)-[a-z\d]+ \(
wraps: true
resources:
  - kind:
      - Deployment
    when:
      condition(self, 'ReplicaFailure').status == 'True' && condition(self, 'ReplicaFailure').reason == 'FailedCreate'
      && condition(self, 'ReplicaFailure').message == ''
    cite:
      - status.conditions
key:
  - namespace
  - owner
defaults:
  namespace:
    - object.namespace
  owner:
    - object.name
subject: Deployment {{owner|or:of unknown name}}
cause: The API server refuses the pods that its ReplicaSet tries to create, so there is no pod to inspect.
usually: >-
  The reason is in the ReplicaSet's events, not the Deployment's. The usual ones are a ResourceQuota that is used up or
  requires requests and limits that the pod template lacks, a LimitRange, Pod Security, a missing service account and an
  admission webhook.
steps:
  - text: Read the errors.
    command: kubectl get events -n {{namespace}} --field-selector reason=FailedCreate
    risk: read-only
  - text: See the namespace's quotas and limits.
    command: kubectl describe resourcequota,limitrange -n {{namespace}}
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
source: https://github.com/kubernetes/kubernetes/issues/96634
examples:
  matches:
    - text: |2-
          Available        False   MinimumReplicasUnavailable
          ReplicaFailure   True    FailedCreate
        OldReplicaSets:    <none>
        NewReplicaSet:     till-6c9d8b7f5 (0/2 replicas created)
      expect:
        owner: till
  ignores:
    - '  Progressing      True    NewReplicaSetAvailable'
