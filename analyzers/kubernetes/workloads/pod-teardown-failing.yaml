format: 1
id: kubernetes/pod-teardown-failing
title: The runtime cannot stop {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}
severity: warning
confidence: likely
match:
  - any:
      - FailedKillPod
      - error killing pod
      - failed to destroy network for sandbox
      - failed to teardown pod
wraps: true
fallback: true
explains: [kubernetes/pod-stuck-terminating]
defaults:
  namespace: [Pod.namespace]
  node: [object.node, origin.node]
subject: Pod {{pod|or:of unknown name}}
cause: Stopping the pod fails, so it stays Terminating.
usually: >-
  KillPodSandbox errors usually come from a network plugin that is down or was removed while its configuration stayed;
  KillContainer timeouts from a hung runtime shim or a process blocked on unresponsive storage.
steps:
  - use: runtime-log
  - text: Look for processes that cannot be killed.
    command: ps -eo stat,pid,wchan:30,comm | grep '^D'
    runOn: node-shell
    risk: read-only
  - route: Correct the cause
    text: Repair the network plugin or the storage that the error names. The kubelet retries automatically.
    risk: changes
    byHand: the fix depends on the error.
    forUnknownError: true
  - route: A process stays blocked
    use: drain-node
    expect: It times out on the pod that is stuck; continue once the others have left.
  - route: A process stays blocked
    use: reboot-node
  - route: A process stays blocked
    use: uncordon-node
  - text: Check that the pod is gone.
    command: kubectl wait -n {{namespace}} --for=delete pod/{{pod}} --timeout=5m
    risk: read-only
source: kubelet 1.17 and 1.34; containerd/containerd internal/cri/server/sandbox_stop.go
examples:
  matches:
    - text: >-
        Warning FailedKillPod 2m kubelet error killing pod: failed to "KillContainer" for "web" with
        KillContainerError: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
  ignores: [Normal Killing 2m kubelet Stopping container web]
