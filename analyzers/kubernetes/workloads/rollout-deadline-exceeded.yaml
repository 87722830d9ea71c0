format: 1
id: kubernetes/rollout-deadline-exceeded
title: >-
  The rollout of {{#deployment}}Deployment {{deployment}}{{/deployment}}{{^deployment}}a Deployment{{/deployment}}
  is stuck past its progress deadline
severity: error
confidence: likely
symptom: state
match:
  - any:
      - ProgressDeadlineExceeded
      - exceeded its progress deadline
      - has timed out progressing
    capture: ['deployment "(?<deployment>[a-z\d.-]+)" exceeded']
key: [namespace, deployment]
defaults:
  deployment: [Deployment.name]
explains: [kubernetes/condition-failing]
subject: Deployment {{deployment|or:of unknown name}}
cause: >-
  The new pods did not become ready within progressDeadlineSeconds. Kubernetes keeps trying and does not roll back, so
  any old pods keep serving. The reason is in the new ReplicaSet or its pods.
steps:
  - text: Find the new pods, or see that none was created.
    command: kubectl get replicasets,pods -n {{namespace}}
    risk: read-only
  - use: warning-events
  - route: Fix the new version
    text: Fix what they report.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - route: Roll back
    unless: firstRevision
    text: >-
      Return to the previous pod template, if the old version can still use its data. This replaces the new pods.
    command: kubectl rollout undo -n {{namespace}} deployment/{{deployment}}
    risk: disruptive
    edits: { kind: Deployment, name: deployment, namespace: namespace }
  - text: Check that it completes.
    command: kubectl rollout status -n {{namespace}} deployment/{{deployment}} --timeout=10m
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager, kubectl)
references:
  - title: Deployments
    url: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
examples:
  matches:
    - text: 'error: deployment "web" exceeded its progress deadline'
      expect:
        name: deployment/web
  ignores: [deployment "web" successfully rolled out]
