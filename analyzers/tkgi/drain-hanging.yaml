format: 1
id: tkgi/drain-hanging
title: A TKGI worker's drain waits on a disruption budget
severity: error
confidence: confirmed
match:
  - all: [violate the pod's disruption budget]
    capture:
      - evicting pods?[/ ]"(?<pod>[\w.-]+)"
      - ' -n "(?<namespace>[\w-]+)"'
    from: drain\.std(?:err|out)\.log
defaults:
  instance: [origin.instance]
ask: [replicas, budget, workload]
about: none
atLeast: { count: 12 }
priority: 10
explains: [bosh/drain-failed, kubernetes/drain-blocked-by-disruption-budget]
subject: TKGI worker{{#instance}} {{instance}}{{/instance}}
cause: >-
  The drain script on {{instance|or:a worker}} keeps trying to evict {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}}
  whose PodDisruptionBudget allows no disruption. With the plan's Node Drain Timeout at 0 it never times out, so the
  upgrade or resize hangs on this node.
steps:
  - use: capi-free-budget
    with: { podNamespace: namespace }
    text: Do not delete the VM.
  - { use: bosh-check-task, text: Let the upgrade or resize finish. }
source: >-
  pivotal-cf/docs-pks troubleshoot-issues.html.md.erb; kubernetes-sigs/cluster-api internal/controllers/machine/drain/drain.go
  has the eviction message
examples:
  matches:
    - files:
        worker.7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47/kubelet/drain.stderr.log: |
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
          error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      expect: { pod: db-0 }
  ignores:
    - Cannot evict pod as it would violate the pod's disruption budget.
