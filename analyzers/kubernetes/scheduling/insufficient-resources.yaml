format: 1
id: kubernetes/insufficient-resources
title: >-
  No node has enough free {{resource}} for the requests of {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}
severity: error
confidence: confirmed
match:
  - all: [nodes are available, Insufficient]
    pattern: Insufficient (?<resource>cpu|memory|ephemeral-storage)
    capture:
      - 'nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)'
  - all: [Insufficient, are available that match]
    pattern: Insufficient (?<resource>cpu|memory)
  - all: [have enough resource]
    pattern: 'enough resource: (?<resource>cpu|memory|ephemeral-storage)'
  - any: [Insufficient cpu, Insufficient memory, Insufficient ephemeral-storage]
    pattern: \d Insufficient (?<resource>cpu|memory|ephemeral-storage)|Insufficient (?:cpu|memory) \(\d
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    unless: [nodes are available]
    confidence: likely
key: [resource]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
lookUp:
  containerName: only(self.spec.containers.map(c, c.name))
ask: [request]
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  On the nodes that {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} may use, the {{resource}} already requested by
  other pods leaves less than it requests, so it cannot run.{{#reasons}} The scheduler reports: {{reasons}}.{{/reasons}}
  Only requests count, not real use, so an idle node can be full. Nodes excluded by a taint or selector do not help,
  even if they are empty.
steps:
  - text: See what the pod requests.
    command: kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={range .spec.containers[*]}{.name}{"
      "}{.resources.requests}{"\n"}{end}'
    risk: read-only
  - use: show-allocated
  - route: Request less
    use: set-container-resources
    with: { amount: request }
    values: { side: requests }
    text: If the pod needs less {{resource}}, lower its request to what a node has free.
  - route: Add capacity
    text: >-
      Add a node to the pool that the pod may use. If the request exceeds a whole node, it needs a larger one.
    runOn: platform
    risk: changes
    byHand: each platform adds and changes nodes in its own way.
  - use: await-scheduled
source: 'kubernetes/kubernetes v1.34.3 (kube-scheduler). Unverified: "are available that match".'
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) had untolerated taint
        {node-role.kubernetes.io/control-plane: }, 3 Insufficient memory. preemption: 0/4 nodes are available: 4 No
        preemption victims found for incoming pod.
      expect:
        resource: free memory
    - text: >-
        Warning  OutOfcpu  3s  kubelet  Node didn't have enough resource: cpu, requested: 500, used: 1800, capacity:
        2000
    - text: 3 Insufficient cpu.
  ignores:
    - >-
      Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 4 Insufficient nvidia.com/gpu.
