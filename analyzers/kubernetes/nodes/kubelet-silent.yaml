format: 1
id: kubernetes/kubelet-silent
title: The kubelet{{#node}} on {{node}}{{/node}} has stopped reporting to the control plane
severity: error
down: kubelet
fallback: true
symptom: true
match:
  - any: [Kubelet stopped posting node status, Kubelet never posted node status]
    in: [log]
subject: Node {{node|or:of unknown name}}
cause: >-
  The control plane gets no heartbeat from the node, so its conditions are Unknown and it counts as NotReady. The
  machine is off or frozen, its kubelet has stopped, or it cannot reach the API server.
steps:
  - { use: kubelet-status, text: This and the next step need a machine that answers. }
  - use: kubelet-log
  - route: The kubelet is stopped or hangs
    use: restart-kubelet
  - route: Another cause
    text: Power the machine on, repair its path to the API server, or fix what the log reports.
    runOn: infrastructure
    risk: changes
    byHand: the message says only that the heartbeats stopped, not why.
  - use: await-node-ready
source: kubernetes/kubernetes v1.34.3 (kube-controller-manager)
examples:
  matches:
    - text: Ready   Unknown   NodeStatusUnknown   Kubelet stopped posting node status.
  ignores: [kubelet is posting ready status]
