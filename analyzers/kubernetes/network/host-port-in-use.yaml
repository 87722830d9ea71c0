format: 1
id: kubernetes/host-port-in-use
title: >-
  {{#port}}Port {{port}}{{/port}}{{^port}}A port{{/port}} is already in use, so the container cannot listen on it
severity: error
confidence: likely
match:
  - all: address already in use
    pattern: '(?:listen (?:tcp|udp)\d? \S*|bind\(\) to \S*|EADDRINUSE: address already in use \S*):(?<port>\d+)'
  - all: is already in use. Please check the flag
    capture: ['[Pp]ort (?<port>\d+)']
  - all: cannot open hostport
    capture: [hostport (?<port>\d+)]
fallback: true
key: [port]
explains:
  - kubernetes/container-crash-looping
  - kubernetes/pod-not-ready
  - kubernetes/container-configuration-invalid
  - kubernetes/pod-sandbox-failing
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
  node: [object.node, origin.node]
ask: [unit]
subject: Port {{port|or:of unknown number}}
cause: >-
  Another process has bound the port. With hostNetwork or a hostPort it is a process on the node, such as a web server,
  a second copy of the program or one left from an earlier run; otherwise it is another container of the same pod.
steps:
  - notOn: [talos]
    text: See what listens on it.
    command: ss -lntup sport = :{{port}}
    runOn: node
    risk: read-only
  - route: A service of the node has it, and is not needed
    notOn: [$built-nodes]
    text: Stop it, now and at each boot. Whatever it serves becomes unavailable.
    command: systemctl disable --now {{unit}}
    runOn: node
    risk: disruptive
  - route: Both are needed, or another pod has it
    text: Move one of the two to another port, or stop the one that is not needed, which ends its service.
    risk: disruptive
    byHand: only you know which of them is needed.
  - use: await-workload
source: 'Go net package and kubelet 1.17. Unverified: the nginx and Node.js wordings'
examples:
  matches:
    - text: 'listen tcp 0.0.0.0:9100: bind: address already in use'
  ignores: [Listening on 0.0.0.0:9100]
