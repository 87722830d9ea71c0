format: 1
id: velero/node-agent-missing
title: The node agent of Velero is not running on the node of a volume
severity: error
confidence: confirmed
match:
  - all: daemonset pod not found in running state
    capture: ['in node (?<node>[\w.-]*\w)']
about: none
defaults:
  namespace: [origin.namespace]
  node: [object.node, origin.node]
subject: Node {{node|or:of unknown name}}
cause: >-
  File system backup needs a node-agent pod on the node that mounts the volume. It was not installed
  (--use-node-agent), does not tolerate the taints of that node, or is refused by Pod Security, so these volumes are
  not in the backup.
steps:
  - text: See why it has no pod there.
    command: kubectl -n {{namespace}} describe daemonset node-agent
    risk: read-only
  - route: The node is tainted
    values: { agent: node-agent }
    text: >-
      Let the node agent run on every node, which restarts its pods and ends the volume backups that are in progress.
    command: >-
      kubectl patch -n {{namespace}} daemonset/node-agent -p
      '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]} } } }'
    risk: disruptive
    edits: { kind: DaemonSet, name: agent, namespace: namespace }
  - route: It is not installed
    text: Install Velero again with its node agent.
    risk: changes
    byHand: it needs the settings of the first install.
  - text: Check the node agent, then take the backup again.
    command: kubectl rollout status -n {{namespace}} daemonset/node-agent --timeout=5m
    risk: read-only
source: vmware-tanzu/velero pkg/nodeagent/node_agent.go
examples:
  matches:
    - text: error="daemonset pod not found in running state in node w3"
  ignores: [Starting Velero node-agent server]
