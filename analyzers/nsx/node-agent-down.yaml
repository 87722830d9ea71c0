format: 1
id: nsx/node-agent-down
title: The NSX agent on {{#node}}node {{node}}{{/node}}{{^node}}a node{{/node}} is not listening, so pods get no network
severity: error
confidence: confirmed
match:
  - all: [Failed to connect to nsx_node_agent]
key: [node]
defaults:
  node: [object.node, origin.node]
explains: [kubernetes/pod-sandbox-failing, kubernetes/cni-add-failing, kubernetes/cni-delete-failing]
platforms: [kubeadm, tkgi, openshift, other]
subject: nsx-node-agent on {{node|or:a node}}
cause: >-
  NSX's CNI plugin passes each pod to nsx-node-agent over a local socket, and nothing listens there. The agent opens it
  only once it has started fully, which needs Open vSwitch and the hyperbus channel to the node's ESXi host.
steps:
  - onlyOn: [tkgi]
    text: Read the agent's log.
    command: tail -n 100 /var/vcap/sys/log/nsx-node-agent/*.log
    runOn: node
    risk: read-only
  - notOn: [tkgi]
    text: Find the node's agent, whose log says why it does not start.
    command: kubectl get pods -n nsx-system -l component=nsx-node-agent -o wide
    risk: read-only
  - use: restart-nsx-node-agent
    text: If the log shows nothing that must be fixed first, the agent hangs.
  - use: check-no-pending-pod
source: A public lab guide that quotes the event (NCP's source is closed)
examples:
  matches:
    - text: >-
        Warning  FailedCreatePodSandBox  4s  kubelet  failed to set up pod "web-1_shop" network: Failed to connect to
        nsx_node_agent: [Errno 111] Connection refused
  ignores:
    - INFO nsx_cni Connected to nsx_node_agent
