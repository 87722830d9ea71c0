format: 1
id: kubernetes/workload-unavailable
title: '{{object.kind}} {{object.name}} has no ready pod'
severity: error
confidence: likely
symptom: state
resources:
  - kind: [Deployment, StatefulSet]
    failing: true
    when:
      self.spec.replicas > 0 && self.status.?readyReplicas.orValue(0) == 0 && !(age(self.metadata.?creationTimestamp.orValue(''))
      < 300.0) && !self.?columns.?AGE.orValue('').matches('^(?:\\d+s|[1-4]m(?:\\d+s)?)$')
    values:
      wanted: self.spec.replicas
    cite: [status.readyReplicas, spec.replicas]
  - kind: [DaemonSet]
    failing: true
    when:
      self.status.desiredNumberScheduled > 0 && self.status.numberReady == 0 && !(age(self.metadata.?creationTimestamp.orValue(''))
      < 300.0) && !self.?columns.?AGE.orValue('').matches('^(?:\\d+s|[1-4]m(?:\\d+s)?)$')
    values:
      wanted: self.status.desiredNumberScheduled
    cite: [status.numberReady]
key: [object.kind, namespace, object.name]
explains: [kubernetes/condition-failing]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  {{object.kind}} {{object.name}} should run {{wanted|or:some}} pod(s) and none is ready, so what it provides is
  down. Either its pods cannot be created, which its namespace's events show, or they exist and do not start.
steps:
  - text: See whether its pods exist, and in what state.
    command: kubectl get pods -n {{namespace}} -o wide
    risk: read-only
  - use: warning-events
  - text: Fix what they report, or add both outputs to this bundle for a more exact diagnosis.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - text: Check that it recovers.
    command: kubectl rollout status -n {{namespace}} {{object.kind|lower}}/{{object.name}} --timeout=10m
    risk: read-only
source: The status fields of the apps/v1 API; no message is matched
examples:
  matches:
    - text: |
        $ kubectl get deploy -n shop
        NAME   READY   UP-TO-DATE   AVAILABLE   AGE
        web    0/3     3            0           2d
      expect:
        name: deployment/web
  ignores:
    - |
      $ kubectl get deploy -n shop
      NAME   READY   UP-TO-DATE   AVAILABLE   AGE
      web    0/0     0            0           2d
