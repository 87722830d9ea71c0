format: 1
id: kubernetes/pod-unschedulable
title: >-
  No node can run {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}{{#taint}}: nodes are tainted {{taint}}{{/taint}}
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all: [nodes are available]
    pattern: 0/\d+ nodes are available
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
      - taint \{(?<taint>node\.(?:cloudprovider\.|cluster\.x-k8s\.io|kubernetes\.io)[^:}]*)
  - any: [no nodes available to schedule pods, No nodes are available that match]
    set:
      reasons: no node is registered or fits
key: [taint]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The scheduler finds no node for {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}, so it stays Pending.{{#reasons}} The
  scheduler reports: {{reasons}}.{{/reasons}}{{#taint}} The taint {{taint}} is set by the system on a node that is not
  ready, unreachable, low on disk or memory, or not yet initialised, and is removed when that ends: repair the node, and
  do not remove or tolerate the taint.{{/taint}}
steps:
  - use: describe-pod
  - text: See the nodes' conditions and taints.
    command: kubectl describe nodes
    risk: read-only
  - text: Remove the reason that applies to the nodes on which the pod is meant to run.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: await-scheduled
source: 'kubernetes/kubernetes v1.34.3 (kube-scheduler). Unverified: "No nodes are available that match".'
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 node(s) had untolerated taint {node.kubernetes.io/unreachable:
        }.
      expect:
        taint: node.kubernetes.io/unreachable
    - text: Warning  FailedScheduling  5s  default-scheduler  no nodes available to schedule pods
  ignores:
    - 'Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 Insufficient cpu.'
