format: 1
id: nsx/pod-port-not-delivered
title: The NSX agent gets no port for new pods{{#node}} on {{node}}{{/node}}
severity: error
match:
  - all: [Failed to receive message header from nsx_node_agent]
  - all: [Unable to retrieve network info for container]
    any: [nsx_ujo, nsx-container]
  - all: [hyperbus, nsx_ujo]
    pattern: (?i)hyperbus[^\n]{0,60}(?:unhealthy|is not healthy)
atLeast: { count: 3 }
defaults:
  node: [object.node, origin.node]
explains: [kubernetes/pod-sandbox-failing, kubernetes/cni-add-failing]
platforms: [kubeadm, tkgi, openshift, other]
subject: nsx-node-agent on {{node|or:a node}}
cause: >-
  NCP creates a port in NSX for each pod, and the ESXi host passes it to the node's agent over the hyperbus channel. The
  agent waited and got none. If every node fails, look at NCP and NSX Manager. If only the nodes of one host do, look at
  its hyperbus.
steps:
  - use: ncp-log
  - text: Read the state of the channels on the node's host.
    command: nsxcli -c get hyperbus connection info
    runOn: esxi-host
    risk: read-only
    expect: Each is HEALTHY.
  - route: NCP logs errors
    text: Fix the first of them.
    runOn: nsx-manager
    risk: changes
    byHand: the fix depends on what NCP reports.
  - route: The node's channel is not healthy
    use: restart-nsx-node-agent
  - use: check-no-pending-pod
source: >-
  pivotal-cf/docs-pks (the agent and hyperbus). Unverified, as NCP's source is closed: every wording, and the nsxcli
  command.
examples:
  matches:
    - text: >-
        Warning  FailedCreatePodSandBox  20s (x8 over 9m)  kubelet  failed to setup network for sandbox "4f1c": plugin
        type="nsx" failed (add): Failed to receive message header from nsx_node_agent
  ignores:
    - INFO nsx_ujo.agent.agent Hyperbus is healthy
