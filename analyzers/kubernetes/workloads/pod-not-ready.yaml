format: 1
id: kubernetes/pod-not-ready
title: Pod {{pod}} is not ready{{#reason}} ({{reason}}){{/reason}}
severity: warning
confidence: likely
symptom: state
resources:
  - kind: [Pod]
    failing: true
    when:
      self.status.?phase.orValue('') != 'Failed' && !has(self.metadata.deletionTimestamp) && !(age(self.metadata.?creationTimestamp.orValue(''))
      < 300.0) && !self.?columns.?AGE.orValue('').matches('^(?:\\d+s|[1-4]m(?:\\d+s)?)$') && !self.?columns.?STATUS.orValue('').matches('Terminating|Completed')
    values:
      reason: "has(self.columns) ? self.columns.STATUS : self.status.phase == 'Running' ? '' : self.status.phase"
    cite: [status.phase]
key: [namespace, owner]
defaults:
  node: [object.node, origin.node]
explains: [kubernetes/condition-failing]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  Pod {{pod}}{{#node}} on {{node}}{{/node}} has not become ready, so no Service sends it traffic. Its status alone
  does not say why; its events and its containers' logs do.
steps:
  - use: describe-pod
  - text: Read its logs, those of init containers included.
    command: kubectl logs -n {{namespace}} {{pod}} --all-containers --prefix --tail=60
    risk: read-only
  - text: Fix what they report, or add both outputs to this bundle for a more exact diagnosis.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: await-workload
source: The Pod status fields of the Kubernetes API; no message is matched
examples:
  matches:
    - text: |
        NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE
        shop        web-0   0/1     Running   0          3h
      expect:
        pod: -n shop web-0
  ignores:
    - |
      NAMESPACE   NAME    READY   STATUS              RESTARTS   AGE
      shop        web-0   0/1     ContainerCreating   0          8s
