format: 1
id: kubernetes/pod-placement-rules-unmet
title: The {{rule}} rules of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} leave no node for it
severity: error
confidence: confirmed
match:
  - all: [nodes are available, anti-affinity]
    unless: [Insufficient, Too many pods]
    set:
      rule: pod anti-affinity
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: [nodes are available, topology spread constraints]
    unless: [Insufficient, Too many pods, anti-affinity]
    set:
      rule: topology spread
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: [nodes are available, match pod affinity rules]
    unless: [Insufficient, Too many pods, anti-affinity, topology spread]
    set:
      rule: pod affinity
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - any:
      - match pod anti-affinity rules
      - satisfy existing pods anti-affinity
      - match pod affinity/anti-affinity
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    set:
      rule: pod anti-affinity
    unless: [Insufficient, Too many pods, nodes are available]
    near:
      before: 2
      after: 2
      unless: [Insufficient, Too many pods]
    confidence: likely
key: [namespace, owner]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
lookUp:
  notDeployment: >-
    values['workload.kind'] == 'Deployment' ? '' : 'yes'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod must be placed apart from, or beside, certain other pods, and no node that is available to it satisfies
  that.{{#reasons}} The scheduler reports: {{reasons}}.{{/reasons}} Usually there are more replicas than eligible nodes
  or zones, a rolling update needs one spare node for its surge pod, or the nodes lack the label named as topologyKey.
steps:
  - text: Read the rules.
    command: kubectl get pod -n {{namespace}} {{pod}} -o
      'jsonpath={.spec.affinity}{"\n"}{.spec.topologySpreadConstraints}{"\n"}'
    risk: read-only
  - text: Count the eligible nodes and zones.
    command: kubectl get nodes -L topology.kubernetes.io/zone
    risk: read-only
  - route: Its own old pod blocks it
    unless: notDeployment
    text: >-
      If only a rollout is stuck, set maxSurge to 0 and maxUnavailable to 1. Each old pod then stops before its
      replacement is ready.
    command: >-
      kubectl patch -n {{namespace}} deployment/{{workload.name}} -p
      '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
    risk: disruptive
    edits: workload
  - route: Keep the rule
    text: Add or label a node that meets it, or run fewer replicas.
    runOn: platform
    risk: changes
    byHand: each platform adds and changes nodes in its own way.
  - route: Relax the rule
    use: change-pod-template
    text: Make it preferred, or ScheduleAnyway, and accept that one node's failure may stop several replicas.
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler)
references:
  - title: Assigning pods to nodes
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 node(s) didn't match pod anti-affinity rules.
      expect:
        rule: anti-affinity
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 node(s) didn't match pod topology
        spread constraints (missing required label).
      expect:
        rule: topology spread
    - text: 3 node(s) didn't match pod anti-affinity rules.
  ignores:
    - >-
      Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 node(s) didn't match Pod's node
      affinity/selector.
