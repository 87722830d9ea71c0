format: 1
id: kubernetes/quota-needs-requests
title: Resource quota {{quota}} rejects pods that do not specify {{fields}}
severity: error
confidence: confirmed
match:
  - all: ['failed quota:', must specify]
    pattern: 'failed quota: (?<quota>[\w.-]+): must specify (?<fields>[\w.,-]*\w)'
key: [namespace, quota]
ask: [cpuRequest, memoryRequest, cpuLimit, memoryLimit]
subject: ResourceQuota {{#namespace}}{{namespace}}/{{/namespace}}{{quota}}
cause: >-
  When a quota counts CPU or memory, every container must set those requests or limits, init containers and injected
  sidecars included. One does not, and no LimitRange supplies defaults, so the pod is not created.
steps:
  - text: See what the quota counts.
    command: kubectl describe resourcequota -n {{namespace}} {{quota}}
    risk: read-only
  - text: >-
      Give every container of {{workload.name|or:the workload}} what the quota requires ({{fields}}), which replaces its
      pods. Omit any flag that it does not require.
    command: >-
      kubectl set resources -n {{namespace}} {{workload.rollout}} --requests=cpu={{cpuRequest}},memory={{memoryRequest}}
      --limits=cpu={{cpuLimit}},memory={{memoryLimit}}
    risk: disruptive
    edits: workload
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - { title: Resource quotas, url: 'https://kubernetes.io/docs/concepts/policy/resource-quotas/' }
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: failed
        quota: team: must specify limits.cpu for: web; limits.memory for: web
      expect:
        field: limits.cpu
  ignores:
    - >-
      Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: exceeded
      quota: team, requested: pods=1, used: pods=9, limited: pods=9
