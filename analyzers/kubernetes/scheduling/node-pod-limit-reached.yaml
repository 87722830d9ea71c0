format: 1
id: kubernetes/node-pod-limit-reached
title: Nodes already run their maximum number of pods
severity: error
confidence: confirmed
match:
  - all: [nodes are available]
    any: [Too many pods, Insufficient pods]
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: ['have enough resource: pods']
  - any: [Too many pods, Insufficient pods]
    pattern: \d (?:Too many|Insufficient) pods
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    unless: [nodes are available]
    confidence: likely
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
ask: [maxPods]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  Each kubelet runs at most maxPods pods, 110 by default, and the nodes that {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a
  pod{{/pod}} may use have too many pods already, whatever CPU and memory they have left.{{#reasons}} The scheduler
  reports: {{reasons}}.{{/reasons}}
steps:
  - text: Count the running pods on each node.
    command:
      kubectl get pods -A --field-selector status.phase=Running -o custom-columns=NODE:.spec.nodeName --no-headers
      | sort | uniq -c
    risk: read-only
  - route: Add nodes
    text: Add a node, or remove workloads that are not needed.
    runOn: platform
    risk: changes
    byHand: each platform adds and changes nodes in its own way.
  - route: Raise the limit
    use: change-kubelet-setting
    with: { value: maxPods }
    values: { setting: maxPods }
    text: >-
      Do this on each node, and only if its pod address range has room: a /24 has 254 addresses.
  - use: await-scheduled
source: 'kubernetes/kubernetes v1.34.3 (kube-scheduler). Unverified: "have enough resource: pods".'
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 Too many pods.
    - text: 2 Too many pods.
  ignores:
    - 'Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 Insufficient cpu.'
