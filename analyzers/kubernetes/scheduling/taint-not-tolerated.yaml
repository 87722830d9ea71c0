format: 1
id: kubernetes/taint-not-tolerated
title: >-
  Nodes have {{#taint}}the taint {{taint}}, which{{/taint}}{{^taint}}a taint that{{/taint}} {{#pod}}pod
  {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} does not tolerate
severity: error
confidence: confirmed
symptom: true
match:
  - all: [nodes are available, 'taint {']
    pattern: taint \{(?<taint>(?:[^n}]|n[^o]|no[^d]|nod[^e]|node[^-.]|node-[^r]|node-role\.kubernetes\.io/[^cm])[^:}]*)
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - node affinity
      - node selector
      - '{node.kubernetes.io/'
      - '{node.cloudprovider'
      - agent-not-ready
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: [nodes are available]
    any: [had taints that the pod, had untolerated taint(s)]
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - node affinity
      - node selector
      - were unschedulable
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
    confidence: likely
  - all: [node(s) had, 'taint {']
    pattern: taint \{(?<taint>(?:[^n}]|n[^o]|no[^d]|nod[^e]|node[^-.]|node-[^r]|node-role\.kubernetes\.io/[^cm])[^:}]*)
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - node affinity
      - node selector
      - '{node.kubernetes.io/'
      - '{node.cloudprovider'
      - agent-not-ready
      - nodes are available
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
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
        - node affinity
        - node selector
        - '{node.kubernetes.io/'
        - '{node.cloudprovider'
        - agent-not-ready
    confidence: likely
  - any: [had taints that the pod, had untolerated taint(s), PodToleratesNodeTaints]
    unless:
      - Insufficient
      - Too many pods
      - free ports
      - anti-affinity
      - pod affinity
      - topology spread
      - volume
      - node affinity
      - node selector
      - were unschedulable
      - nodes are available
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    confidence: likely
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
        - node affinity
        - node selector
        - were unschedulable
key: [taint]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
explains: [kubernetes/pod-unschedulable]
lookUp:
  taintedNode: >-
    only(resources('Node').filter(n, n.?spec.?taints.orValue([]).exists(t, t.key == values.taint)).map(n,
    n.metadata.name))
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  Every node that could run the pod has a taint for which it has no toleration, so it stays Pending.{{#reasons}} The
  scheduler reports: {{reasons}}.{{/reasons}} Taints reserve nodes for certain workloads; those that start with
  node.kubernetes.io/ mark an unhealthy node, which must be repaired instead.
steps:
  - use: list-taints
  - route: The pod belongs on those nodes
    use: change-pod-template
    text: Add a toleration for {{taint|or:the taint}}.
  - route: The taint is no longer needed
    text: Remove it, which allows all pods on the node.
    command: kubectl taint node {{taintedNode}} {{taint}}-
    risk: changes
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler), v1.17.5 (kube-scheduler)
references:
  - {
      title: Taints and tolerations,
      url: 'https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/',
    }
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 node(s) had untolerated taint {dedicated: batch}.
      expect:
        taint: dedicated-
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 node(s) had taints that the pod
        didn't tolerate.
    - text: '2 node(s) had untolerated taint {team: batch}.'
  ignores:
    - >-
      Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
      {node-role.kubernetes.io/control-plane: }, 3 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.
