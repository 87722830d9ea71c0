format: 1
id: kubernetes/pod-sandbox-failing
title: Pod sandboxes cannot be created{{#node}} on {{node}}{{/node}}
severity: error
fallback: true
symptom: true
match:
  - any:
      - FailedCreatePodSandBox
      - Failed to create pod sandbox
      - Failed create pod sandbox
      - Failed to create sandbox for pod
      - CreatePodSandbox for pod
    capture:
      - (?:plugin type|type)="(?<plugin>[\w-]+)"
wraps: true
subject: Pod sandboxes{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime cannot set up the sandbox that holds a pod's network, so the pod stays in ContainerCreating.{{#plugin}}
  The error comes from the CNI plugin {{plugin}}.{{/plugin}}
usually: Most often the network plugin's agent on that node is not working; otherwise it is the runtime itself.
steps:
  - use: sandbox-events
  - use: list-network-agents
  - use: runtime-log
  - text: Fix what the inner error reports.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - use: check-no-pending-pod
source: kubernetes/kubernetes v1.34.3 (kubelet); https://github.com/cilium/cilium/issues/6801
examples:
  matches:
    - text: >-
        Warning  FailedCreatePodSandBox  12s  kubelet  Failed to create pod sandbox: rpc error: code =
        DeadlineExceeded desc = context deadline exceeded
  ignores:
    - Normal  SandboxChanged  12s  kubelet  Pod sandbox changed, it will be killed and re-created.
