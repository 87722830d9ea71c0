format: 1
id: kubernetes/cni-binary-unusable
title: 'The CNI binary {{program}} cannot be executed: {{reason}}'
severity: error
confidence: confirmed
priority: 20
match:
  - all:
      - fork/exec
      - cni
    any:
      - exec format error
      - permission denied
      - no such file or directory
    pattern: "fork/exec (?<program>/\\S*cni\\S*/[\\w.-]+): (?<reason>exec format error|permission denied|no such file or
      directory)"
    capture:
      - (?<format>exec format error)
key:
  - program
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
ask: [agentNamespace, daemonSet]
subject: CNI plugin {{program}}
cause: >-
  The kernel cannot run {{program}}, so no pod on the node gets a network. {{#format}}The file is not a valid executable
  for this machine: it is built for another CPU architecture, is empty or truncated, or is the wrong file, such as a web
  page saved by a failed download.{{/format}}{{^format}}The file or its loader is missing, it lacks the execute
  permission, or its file system is mounted noexec.{{/format}}
steps:
  - notOn: [talos]
    text: See what the file is, and the node's architecture.
    command: ls -l {{program}}; file {{program}}; uname -m
    runOn: node
    risk: read-only
    expect: An executable ELF file for that architecture.
  - route: The plugin's agent installs it
    use: list-network-agents
  - route: The plugin's agent installs it
    text: Restart the agent on one node at a time, so that it copies the program again.
    command: kubectl rollout restart -n {{agentNamespace}} daemonset/{{daemonSet}}
    risk: disruptive
  - route: It comes with the node
    use: change-node-setting
    text: Install the program again, for this architecture.
  - use: check-no-pending-pod
source: containernetworking/cni pkg/invoke/raw_exec.go; https://github.com/projectcalico/calicoctl/issues/1136
examples:
  matches:
    - text: 'netplugin failed with no error message: fork/exec /opt/cni/bin/bridge: exec format error'
      expect:
        program: /opt/cni/bin/bridge
  ignores:
    - 'fork/exec /usr/bin/backup: exec format error'
