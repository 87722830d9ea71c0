format: 1
id: kubernetes/cni-delete-failing
title: The CNI plugin{{#plugin}} {{plugin}}{{/plugin}} cannot remove pod networks
severity: warning
confidence: likely
priority: 1
symptom: true
fallback: true
match:
  - all:
      - failed (delete)
    unless:
      - and ignoring
    capture:
      - type=\\*"(?<plugin>[\w-]+)
wraps: true
explains:
  - kubernetes/pod-teardown-failing
  - kubernetes/pod-stuck-terminating
subject: Pod networking{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime calls the CNI plugin{{#plugin}} {{plugin}}{{/plugin}} to release a pod's network, and the call fails.
  The kubelet retries, and until it works the pod stays in Terminating or cannot be started again.
steps:
  - use: list-network-agents
  - use: runtime-log
  - text: >-
      Fix what the error reports. If that plugin was uninstalled, its CNI configuration may be left on the node.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - text: Check that the pods have gone.
    command: all=$(kubectl get pods -A -o wide) && ! printf '%s\n' "$all" | grep Terminating
    risk: read-only
    expect: It prints nothing.
source: containernetworking/cni libcni/api.go
examples:
  matches:
    - text: 'plugin type="bridge" failed (delete): the tide is out'
      expect:
        reason: the tide is out
  ignores:
    - TearDown network for sandbox "3f1c" successfully
