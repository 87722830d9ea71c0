format: 1
id: kubernetes/pod-stuck-terminating
title: Pod {{pod}} is stuck in Terminating{{#finalizers}}, blocked by {{finalizers}}{{/finalizers}}
severity: warning
confidence: likely
symptom: true
resources:
  - kind: [Pod]
    noteworthy: true
    when: age(self.metadata.deletionTimestamp) > 600.0
    values:
      finalizers: self.metadata.finalizers
    cite: [metadata.deletionTimestamp]
  - kind: [Pod]
    noteworthy: true
    when: self.columns.STATUS == 'Terminating'
    cite: [columns]
    confidence: possible
key: [node, finalizers]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod was deleted and is still there. It is removed only when its kubelet confirms that its containers have stopped
  and its volumes are unmounted, and when it has no finalizers. So {{node|or:its node}} is down, the runtime or a mount
  hangs, or a finalizer's controller is not running.
steps:
  - text: See its node and finalizers.
    command: kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.nodeName}{" "}{.metadata.finalizers}{"\n"}'
    risk: read-only
  - unless: finalizers
    use: kubelet-log
  - route: Its node is running
    text: Repair the mount, the runtime or the controller of its finalizer.
    risk: disruptive
    byHand: the fix depends on what blocks it.
  - route: Its node is definitely powered off
    text: >-
      Force the deletion. If the node is still running, the old container may keep writing at the same time as its
      replacement.
    command: kubectl delete pod -n {{namespace}} {{pod}} --grace-period=0 --force
    risk: destructive
  - text: Check that it is deleted.
    command: kubectl wait -n {{namespace}} --for=delete pod/{{pod}} --timeout=5m
    risk: read-only
source: The object metadata of the Kubernetes API; no message is matched
references:
  - {
      title: Force delete StatefulSet pods,
      url: 'https://kubernetes.io/docs/tasks/run-application/force-delete-stateful-set-pod/',
    }
examples:
  matches:
    - text: |
        NAME    READY   STATUS        RESTARTS   AGE
        web-0   1/1     Terminating   0          9d
      expect:
        pod: pod/web-0
    - text: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: report-x7k2p
          namespace: shop
          deletionTimestamp: '2025-03-01T08:00:00Z'
          finalizers: [batch.kubernetes.io/job-tracking]
        status:
          phase: Succeeded
        ---
        apiVersion: v1
        kind: Event
        metadata: {name: tick.1, namespace: shop}
        lastTimestamp: '2025-03-01T10:00:00Z'
        reason: Synced
        message: Synced
  ignores:
    - |
      NAME    READY   STATUS    RESTARTS   AGE
      web-0   1/1     Running   0          9d
