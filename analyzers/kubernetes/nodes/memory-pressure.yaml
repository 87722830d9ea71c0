format: 1
id: kubernetes/memory-pressure
title: '{{#node}}Node {{node}}{{/node}}{{^node}}A node{{/node}} is low on memory (MemoryPressure)'
severity: error
confidence: confirmed
priority: 20
match:
  - any:
      - NodeHasInsufficientMemory
      - KubeletHasInsufficientMemory
      - 'had condition: [MemoryPressure]'
      - 'low on resource: memory'
      - Attempting to reclaim memory
    capture: Node (?<node>\S+) status is now
resources:
  - kind: Node
    when: condition(self, 'MemoryPressure').status == 'True'
    values:
      node: self.metadata.name
    cite: status.conditions
about:
  kind: Node
  name: node
explains: [kubernetes/pods-evicted, kubernetes/pod-unschedulable]
subject: Node {{node|or:of unknown name}}
cause: >-
  Available memory{{#node}} on {{node}}{{/node}} fell below the kubelet's eviction threshold, so it evicts pods, first
  those that use more than they request. The node is overcommitted: requests are missing or far below real use, a
  process leaks, or nothing is reserved for the system.
steps:
  - use: relieve-node-memory
  - { use: await-node-relief, values: { pressure: MemoryPressure } }
source: kubernetes/kubernetes v1.34.3 (kubelet)
references:
  - title: Node-pressure Eviction
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
examples:
  matches:
    - files:
        nodes.yaml: |
          apiVersion: v1
          kind: Node
          metadata:
            name: worker-2
          status:
            conditions:
              - type: MemoryPressure
                status: 'True'
                reason: KubeletHasInsufficientMemory
    - text: >-
        Message:  The node was low on resource: memory. Container app was using 3Gi, which exceeds its request of 0.
  ignores:
    - files:
        nodes.yaml: |
          apiVersion: v1
          kind: Node
          metadata:
            name: worker-2
          status:
            conditions:
              - type: MemoryPressure
                status: 'False'
                reason: KubeletHasSufficientMemory
