format: 1
id: antrea/agent-down
title: The Antrea agent{{#node}} on {{node}}{{/node}} is not running
severity: error
confidence: confirmed
match:
  - all: /var/run/antrea/cni.sock
    any: [$error-refused, no such file]
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Antrea agent{{#node}} on {{node}}{{/node}}
cause: >-
  The Antrea CNI plugin cannot connect to the agent's socket, so pods on this node get no network. antrea-agent is
  failing or still starting: often Open vSwitch is not up, the node has no pod CIDR, or it cannot reach the API server.
steps:
  - use: repair-network-agent
    values: { selector: 'component=antrea-agent', container: antrea-agent }
source: >-
  antrea-io/antrea pkg/cni/default.go; https://github.com/antrea-io/antrea/issues/832. Unverified: "connection refused".
examples:
  matches:
    - text: >-
        plugin type="antrea" failed (add): rpc error: code = Unavailable desc = connection error: desc = "transport:
        Error while dialing: dial unix /var/run/antrea/cni.sock: connect: no such file or directory"
  ignores: ['"Starting CNI server" socket="/var/run/antrea/cni.sock"']
