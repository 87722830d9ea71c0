format: 1
id: capi/drain-blocked-by-budget
title: A PodDisruptionBudget blocks the drain of a node
severity: error
confidence: confirmed
match:
  - all: [evict pod as it would violate the pod's disruption budget]
    any: [machine, cluster.x-k8s.io, drain.go, Drain not completed, Draining]
    capture:
      - 'evicting pods?/? ?"(?<pod>[^"]+)"(?: -n "(?<podNamespace>[^"]+)")?'
      - 'Pods? (?<podNamespace>[a-z0-9-]+)/(?<pod>[a-z0-9.-]+)[^\n]*: [Cc]annot evict'
      - disruption budget (?<budget>[a-z0-9.-]+) needs
  - all: [evict pod as it would violate the pod's disruption budget]
    from: capi|machine
    capture:
      - 'evicting pods?/? ?"(?<pod>[^"]+)"(?: -n "(?<podNamespace>[^"]+)")?'
      - 'Pods? (?<podNamespace>[a-z0-9-]+)/(?<pod>[a-z0-9.-]+)[^\n]*: [Cc]annot evict'
      - disruption budget (?<budget>[a-z0-9.-]+) needs
explains: [capi/drain-stuck]
defaults:
  node: [Node.name]
subject: '{{#pod}}Pod {{pod}}{{/pod}}{{^pod}}Node drain{{/pod}}'
cause: >-
  The API server refuses to evict {{pod|or:a pod}}, because its PodDisruptionBudget{{#budget}} {{budget}}{{/budget}}
  allows no disruption now: the workload has too few replicas for its budget, or some are not Ready. The node cannot be
  drained, so an upgrade or scale-down waits on it. Deleting the node or its VM would cause the outage that the budget
  should prevent.
steps:
  - use: capi-free-budget
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api internal/controllers/machine/drain/drain.go (v1.10.0)
references:
  - {
      title: Machine deletion process,
      url: 'https://main.cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions',
    }
examples:
  matches:
    - text: >-
        Machine fjord-a1: error when evicting pods/"ledger-0" -n "books" (will retry after 5s): Cannot evict pod as it
        would violate the pod's disruption budget.
      expect:
        pod: ledger-0
        namespace: -n books
    - text: |
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Machine
        metadata: { name: fjord-a1, namespace: north }
        status:
          conditions:
            - type: DrainingSucceeded
              status: 'False'
              reason: Draining
              message: "Drain not completed yet:\n* Pod books/ledger-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget ledger needs 1 healthy pods and has 1 currently"
      expect: { budget: poddisruptionbudget ledger }
  ignores:
    - evicting pod books/ledger-0
    - 'error when evicting pods/"ledger-0": Cannot evict pod as it would violate the pod''s disruption budget.'
