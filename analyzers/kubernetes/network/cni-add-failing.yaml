format: 1
id: kubernetes/cni-add-failing
title: The CNI plugin{{#plugin}} {{plugin}}{{/plugin}} cannot set up pod networks
severity: error
confidence: likely
priority: 1
symptom: true
fallback: true
match:
  - any:
      - failed (add)
      - failed to setup network for sandbox
      - Error adding network
      - Error while adding to cni network
      - Failed to setup network for pod
    capture:
      - type=\\*"(?<plugin>[\w-]+)
wraps: true
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
subject: Pod networking{{#node}} on {{node}}{{/node}}
cause: >-
  The runtime calls the CNI plugin{{#plugin}} {{plugin}}{{/plugin}} to give a pod its network, and the call fails, so
  the pod stays in ContainerCreating.
steps:
  - use: sandbox-events
  - use: list-network-agents
  - notOn: [talos, k3s, microk8s, tkgi, openshift]
    text: See which CNI configurations the node has. The first by name is used.
    command: ls -l /etc/cni/net.d
    runOn: node
    risk: read-only
  - text: Fix what the error reports, starting with the log of the plugin's agent on that node.
    risk: changes
    byHand: the fix depends on what the error says.
    forUnknownError: true
  - use: check-no-pending-pod
source: containernetworking/cni libcni/api.go; containerd/containerd internal/cri/server/sandbox_run.go;
  https://github.com/projectcalico/calicoctl/issues/1136
examples:
  matches:
    - text:
        'failed to setup network for sandbox "3f1c": plugin type="bridge" failed (add): failed to create bridge "cni0":
        operation not supported'
      expect:
        reason: operation not supported
        plugin: bridge
    - text: 'Error adding network: the tide is out'
      expect:
        reason: the tide is out
  ignores:
    - TearDown network for sandbox "3f1c" successfully
