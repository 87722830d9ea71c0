format: 1
id: kubernetes/node-selector-unmatched
title: >-
  No available node matches the node selector or affinity of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}
severity: error
confidence: confirmed
match:
  - all: [nodes are available]
    any: [match Pod's node affinity, match node selector]
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - '{node.kubernetes.io/'
      - '{node.cloudprovider'
      - were unschedulable
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - any: [match Pod's node affinity, match node selector, MatchNodeSelector]
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - '{node.kubernetes.io/'
      - '{node.cloudprovider'
      - were unschedulable
      - nodes are available
    near:
      before: 2
      after: 2
      unless:
        - Insufficient
        - Too many pods
        - free ports
        - anti-affinity
        - pod affinity
        - topology spread
        - volume
        - '{node.kubernetes.io/'
        - '{node.cloudprovider'
        - were unschedulable
    confidence: likely
key: [namespace, owner]
ask: [intendedNode, label]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod's nodeSelector or required node affinity asks for labels that no node available to it has, so it stays
  Pending.{{#reasons}} The scheduler reports: {{reasons}}.{{/reasons}} The label is misspelt, was never set, or was lost
  when nodes were replaced. If the node that has it is among the tainted ones, the pod also needs a toleration.
steps:
  - text: See what the pod asks for.
    command: kubectl get pod -n {{namespace}} {{pod}} -o
      'jsonpath={.spec.nodeSelector}{"\n"}{.spec.affinity.nodeAffinity}{"\n"}'
    risk: read-only
  - text: See what the nodes have.
    command: kubectl get nodes --show-labels
    risk: read-only
  - route: The pod is wrong
    use: change-pod-template
    text: Correct the selector.
  - route: The label is missing
    text: >-
      Label the intended node, as key=value. On managed clusters set it on the node pool too, or it is lost with the
      node.
    command: kubectl label node {{intendedNode}} {{label}}
    risk: changes
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler), v1.17.5 (kube-scheduler)
references:
  - { title: Assigning pods to nodes, url: 'https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/' }
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 node(s) didn't match Pod's node affinity/selector.
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 node(s) didn't match node
        selector.
    - text: 3 node(s) didn't match Pod's node affinity/selector.
  ignores:
    - >-
      Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 Insufficient cpu, 3 node(s) didn't
      match Pod's node affinity/selector.
