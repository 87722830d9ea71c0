format: 1
id: kubernetes/port-forward-failing
title: Port forwarding fails because {{problem}}
severity: warning
confidence: confirmed
match:
  - any: [socat not found, nsenter not found]
    all: forward
    set:
      problem: socat or nsenter is not installed on the node
  - all: connection refused
    any: [error forwarding port, an error occurred forwarding, inside namespace]
    pattern: forwarding|failed to connect to localhost
    set:
      problem: nothing listens on that port on localhost in the pod
  - all: unable to listen on any of the requested ports
    set:
      problem: the local port is in use or needs root
key: [problem]
about: none
defaults:
  pod: [Pod.name]
  namespace: [Pod.namespace]
ask: [port]
subject: kubectl port-forward
cause: >-
  kubectl listens on a local port, and the runtime connects to localhost inside the pod (older ones through socat). Here
  {{problem}}.
steps:
  - text: See which ports the pod declares.
    command: kubectl -n {{namespace}} get pod {{pod}} -o jsonpath='{.spec.containers[*].ports}'
    runOn: cluster
    risk: read-only
  - text: See which local ports are in use.
    command: ss -ltn
    risk: read-only
  - text: >-
      Use the port that the application listens on, at 127.0.0.1 or 0.0.0.0, and a free local port. Install socat on the
      node if the message names it.
    risk: changes
    byHand: only the application knows its port.
  - text: Check it. It runs until you press Ctrl-C.
    command: kubectl -n {{namespace}} port-forward pod/{{pod}} :{{port}}
    risk: read-only
    expect: Forwarding from 127.0.0.1, and no error on connecting.
source: kubectl 1.34, kubelet 1.17; containerd/containerd internal/cri/server/sandbox_portforward_linux.go
examples:
  matches:
    - text: >-
        an error occurred forwarding 8080 -> 80: error forwarding port 80 to pod 77ac, uid : unable to do port
        forwarding: socat not found.
    - text: 'error: unable to listen on any of the requested ports: [{8080 80}]'
  ignores: [Forwarding from 127.0.0.1:8080 -> 80]
