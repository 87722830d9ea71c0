format: 1
id: kubernetes/container-configuration-invalid
title: The container of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} cannot be {{stage|or:created}}
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all: [CreateContainerConfigError]
    set:
      stage: 'configured'
    capture: ['ConfigError: \\*"?(?<detail>[^\n]+)']
  - any:
      - CreateContainerError
      - RunContainerError
      - ContainerCannotRun
      - failed to create containerd task
    unless: [sandbox]
    set:
      stage: created or started by the runtime
    capture: ['(?:ContainerError|CannotRun|containerd task): \\*"?(?<detail>[^\n]+)']
  - any: [error while creating mount source path, failed to generate container spec]
    capture:
      - (?<detail>(?:error while creating mount source path|failed to generate container spec)[^\n]*)
  - all:
      - cannot construct envvars
    set:
      stage: configured
    capture:
      - (?<detail>nil [\w.]+ encountered, cannot construct envvars|\w[^:"\n]*cannot construct envvars)
  - all: ['Failed: Error:']
    in: [event]
    unless: [failed to sync, cannot find volume, ErrImage, ImagePull]
    pattern: '^Failed: Error: (?<detail>\S+ [^\n]+)'
wraps: detail
key: [namespace, owner]
explains: [kubernetes/container-crash-looping]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: The container fails before its program runs, so it has no log.
usually: The pod's events give the reason.
steps:
  - use: describe-pod
  - use: undo-newest-revision
  - route: Correct the cause
    text: >-
      Correct the reference, command, mount or setting that its events name. If the same pod runs on other nodes, look
      at this node's container runtime instead.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
    forUnknownError: true
  - use: await-workload
source: >-
  kubernetes/kubernetes v1.34.3 (kubelet); containerd/containerd internal/cri/server/container_start.go. Older and
  neighbouring wordings are from memory.
examples:
  matches:
    - text: |
        NAME    READY   STATUS                       RESTARTS   AGE
        web-0   0/1     CreateContainerConfigError   0          9m
    - text: >-
        Warning  Failed  9s  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime
        create failed: runc create failed: unable to start container process: error setting rlimits: operation not
        permitted
      expect:
        detail: rlimits
    - text: "Error response from daemon: error while creating mount source path '/data': mkdir /data: read-only file system"
    - text: 'Warning  Failed  9s  kubelet  Error: services have not yet been read at least once, cannot construct envvars'
      expect:
        detail: not yet been read
    - text: 'Warning  Failed  9s  kubelet  Error: the tide is out'
      expect:
        detail: the tide is out
  ignores:
    - 'Warning  Failed  9s  kubelet  Error: ImagePullBackOff'
    - >-
      Warning  Failed  9s  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime
      create failed: runc create failed: unable to start container process: exec: "serve": executable file not found
      in $PATH: unknown
