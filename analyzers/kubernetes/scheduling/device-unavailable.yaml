format: 1
id: kubernetes/device-unavailable
title: No node has a free {{resource}} for {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}
severity: error
confidence: confirmed
priority: 1
match:
  - all: [nodes are available, Insufficient]
    pattern: Insufficient (?<resource>[\w.-]+/[\w.-]*\w|hugepages-\w+)
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: Insufficient
    pattern: \d Insufficient (?<resource>[\w.-]+/[\w.-]*\w|hugepages-\w+)
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    unless: [nodes are available]
    confidence: likely
key: [resource]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod requests {{resource}}, and every node that it may use has an insufficient amount. Either all are in use, or no
  node advertises any: a GPU or other device appears only while its driver and device plugin run on the node, and huge
  pages only when the node reserves them.{{#reasons}} The scheduler reports: {{reasons}}.{{/reasons}}
steps:
  - text: See which nodes advertise it, and how many are in use.
    command: 'kubectl describe nodes | grep -F -e Name: -e {{resource}}'
    risk: read-only
  - text: If none does, look at the device plugin.
    command: kubectl get pods -A -o wide | grep -iE 'device-plugin|gpu|sriov'
    risk: read-only
  - text: Repair the driver or plugin, free a device, or add a node that has one.
    risk: changes
    byHand: the fix depends on the device and its driver.
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler)
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 Insufficient nvidia.com/gpu.
      expect:
        resource: nvidia.com/gpu
    - text: 2 Insufficient nvidia.com/gpu.
  ignores:
    - 'Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 Insufficient cpu.'
