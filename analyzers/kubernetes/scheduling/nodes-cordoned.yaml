format: 1
id: kubernetes/nodes-cordoned
title: The nodes that could run {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} are cordoned
severity: error
confidence: likely
match:
  - all: [nodes are available]
    any: [were unschedulable, node.kubernetes.io/unschedulable]
    unless: [Insufficient, Too many pods, kubernetes.io/unreachable, kubernetes.io/not-ready]
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: node(s) were unschedulable
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    unless:
      - Insufficient
      - Too many pods
      - kubernetes.io/unreachable
      - kubernetes.io/not-ready
      - nodes are available
    near:
      before: 2
      after: 2
      unless: [Insufficient, Too many pods, kubernetes.io/unreachable, kubernetes.io/not-ready]
    confidence: likely
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
explains: [kubernetes/pod-placement-rules-unmet]
lookUp:
  cordonedNode: only(resources('Node').filter(n, n.?spec.?unschedulable.orValue(false)).map(n, n.metadata.name))
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  Nodes are marked unschedulable (SchedulingDisabled), and no other node fits the pod.{{#reasons}} The scheduler
  reports: {{reasons}}.{{/reasons}} A drain, upgrade or maintenance is in progress, or ended without the node being
  uncordoned.
steps:
  - text: List the cordoned nodes.
    command: kubectl get nodes --field-selector spec.unschedulable=true
    risk: read-only
  - text: When you are sure that no maintenance or upgrade is using the node, uncordon it.
    command: kubectl uncordon {{cordonedNode}}
    risk: changes
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler)
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 node(s) were unschedulable.
    - text: 3 node(s) were unschedulable.
  ignores:
    - >-
      Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) were unschedulable, 3
      Insufficient cpu.
