format: 1
id: kubernetes/container-out-of-memory
title: >-
  {{#container}}Container {{container}}{{/container}}{{^container}}A container{{/container}} of {{#pod}}pod
  {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} is killed for running out of memory (OOMKilled)
severity: error
confidence: confirmed
match:
  - all: [OOMKilled]
    in: [log]
    pattern: (?m)^[\s│]*"?[Rr]eason"?:\s+"?OOMKilled|(?:was|is|got|been) OOMKilled
    confidence: likely
  - all: [container init was OOM-killed]
resources:
  - kind: [Pod]
    failing: true
    each: [status.containerStatuses, status.initContainerStatuses]
    when: item.state.terminated.reason == 'OOMKilled' && !(age(item.state.terminated.?finishedAt.orValue('')) > 86400.0)
    values:
      container: item.name
      limit: self.spec.containers.filter(c, c.name == item.name).map(c, c.resources.limits.memory)
    cite: [state.terminated.reason]
  - kind: [Pod]
    noteworthy: true
    each: [status.containerStatuses, status.initContainerStatuses]
    when: item.lastState.terminated.reason == 'OOMKilled' && (item.?ready.orValue(false) == false &&
      !has(item.state.running) || age(item.lastState.terminated.?finishedAt.orValue('')) < 3600.0 ||
      item.?restartCount.orValue(0) >= 2 && !(age(item.lastState.terminated.?finishedAt.orValue('')) >= 3600.0))
    values:
      container: item.name
      limit: self.spec.containers.filter(c, c.name == item.name).map(c, c.resources.limits.memory)
    cite: [lastState.terminated.reason]
key: [namespace, owner]
explains: [kubernetes/container-memory-limit-hit]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The kernel killed it (exit code 137) {{#limit}}with a memory limit of {{limit}}. It needs more than that
  limit{{/limit}}{{^limit}}because memory ran out: it reached its memory limit or, if it has none, the node ran out. It
  needs more than it may have{{/limit}}, leaks, or has a heap or cache whose size ignores the limit.
steps:
  - use: describe-pod
    expect: >-
      A kill at start means that the limit is too low; a kill after hours suggests a leak, which a higher limit only
      delays.
  - route: It needs more memory
    use: set-container-resources
    with: { amount: newLimit }
    values: { side: limits, resource: memory }
    text: >-
      Raise the memory limit{{#containerName}} of container {{containerName}}{{/containerName}} to
      {{#newLimit}}{{newLimit}}, twice what it was{{/newLimit}}{{^newLimit}}above its peak{{/newLimit}}. The node must
      have that much free.
  - route: It should use less
    use: change-pod-template
    text: Lower the application's heap or cache size, or fix its leak.
  - use: undo-newest-revision
  - use: check-workload-steady
source: containerd/containerd internal/cri/server/events.go; opencontainers/runc libcontainer/process_linux.go
references:
  - {
      title: Assign memory resources to containers and pods,
      url: 'https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/',
    }
examples:
  matches:
    - text: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: web-0
          namespace: shop
        spec:
          containers:
            - name: web
              resources:
                limits:
                  memory: 128Mi
        status:
          phase: Running
          containerStatuses:
            - name: web
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: OOMKilled
                  exitCode: 137
      expect:
        limit: 128Mi
    - text: |
        NAME    READY   STATUS      RESTARTS   AGE
        web-0   0/1     OOMKilled   4          9m
    - text: |
        Last State:  Terminated
          Reason:    OOMKilled
          Exit Code: 137
    - text: |
        apiVersion: v1
        kind: Pod
        metadata: {name: cache-0, namespace: shop}
        status:
          phase: Running
          conditions: [{type: Ready, status: 'True'}]
          containerStatuses:
            - name: cache
              ready: true
              restartCount: 4
              state: {running: {}}
              lastState: {terminated: {reason: OOMKilled, exitCode: 137}}
  ignores:
    - |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web-0
        namespace: shop
      status:
        phase: Running
        containerStatuses:
          - name: web
            ready: true
            restartCount: 1
            state:
              running: {}
            lastState:
              terminated:
                reason: OOMKilled
                exitCode: 137
