format: 1
id: kubernetes/cilium-agent-down
title: The Cilium agent{{#node}} on {{node}}{{/node}} does not answer
severity: error
confidence: confirmed
match:
  - any:
      - unable to connect to Cilium daemon
      - unable to connect to Cilium agent
      - Cilium API client timeout exceeded
      - failed to create cilium agent client
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
lookUp:
  agentNamespace: >-
    only(labelled('Pod', 'k8s-app', 'cilium').map(p,
    p.metadata.namespace))
  agentPod: >-
    only(labelled('Pod', 'k8s-app', 'cilium').filter(p,
    p.?spec.?nodeName.orValue('') == values.node).map(p, p.metadata.name))
subject: Cilium agent{{#node}} on {{node}}{{/node}}
cause: >-
  The Cilium CNI plugin gets no answer from the agent on its node, so pods get no network. The agent is failing, still
  starting or overloaded; or Cilium was removed and its file left in /etc/cni/net.d.
steps:
  - use: repair-network-agent
    values: { selector: 'k8s-app=cilium', container: cilium-agent }
source: >-
  https://github.com/cilium/cilium/issues/6801; https://github.com/cilium/cilium/issues/32399. Unverified: "unable to
  connect to Cilium agent".
examples:
  matches:
    - text: >-
        plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon: failed to create cilium agent
        client after 30.000000 seconds timeout
  ignores: [level=info msg="Serving cilium API at unix:///var/run/cilium/cilium.sock"]
