format: 1
id: kubernetes/init-container-unfinished
title: >-
  Pod {{pod}} is blocked by {{#container}}init container {{container}}{{/container}}{{^container}}an init
  container{{/container}}
severity: error
confidence: likely
symptom: true
resources:
  - kind: [Pod]
    failing: true
    each: [status.initContainerStatuses]
    when:
      self.status.phase == 'Pending' && has(item.state.running) && !item.?ready.orValue(false) && age(item.state.running.startedAt)
      > 900.0
    values:
      container: item.name
    cite: [state.running.startedAt]
  - kind: [Pod]
    failing: true
    each: [status.initContainerStatuses]
    when: item.state.terminated.reason == 'Error' && self.status.phase == 'Pending'
    values:
      container: item.name
    cite: [state.terminated.reason]
key: [namespace, owner]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  A pod's containers start only after each init container has ended successfully, and this one fails or has run for over
  15 minutes. Init containers mostly wait for a database, a DNS name or a migration, so the fault is often in what it
  waits for.
steps:
  - text: Read what it is doing.
    command: kubectl logs -n {{namespace}} {{pod}} -c {{container}} --tail=60
    risk: read-only
  - route: Correct the cause
    text: Repair what it waits for or fails on. The pod then continues automatically.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: undo-newest-revision
  - use: await-workload
source: The Pod status fields of the Kubernetes API; no message is matched
references:
  - title: Init containers
    url: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
examples:
  matches:
    - text: |
        NAME    READY   STATUS       RESTARTS   AGE
        web-0   0/1     Init:Error   1          9m
  ignores:
    - |
      NAME    READY   STATUS     RESTARTS   AGE
      web-0   0/1     Init:0/1   0          4s
