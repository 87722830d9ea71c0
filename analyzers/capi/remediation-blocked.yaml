format: 1
id: capi/remediation-blocked
title: Too many Machines are unhealthy for automatic repair
severity: error
match:
  - any:
      - Remediation is not allowed, the number of not started or unhealthy machines
      - Remediation restricted due to exceeded number of unhealthy
    capture: 'total: (?<total>\d+), unhealthy: (?<unhealthy>\d+)'
symptom: true
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  More Machines are unhealthy or not started{{#total}} ({{unhealthy}} of {{total}}){{/total}} than maxUnhealthy allows,
  so the MachineHealthCheck replaces none. Nodes that fail together usually share a cause, such as a host, a datastore,
  the network or the API address, which new nodes would have too.
steps:
  - text: See which pools are affected.
    command: kubectl get machinehealthchecks.cluster.x-k8s.io -A
    risk: read-only
  - text: Look for what the failing nodes share.
    command: kubectl get nodes -o wide
    runOn: workload-cluster
    risk: read-only
  - text: >-
      Fix the shared cause. Repair resumes automatically below the limit; raising the limit could replace every node at
      once.
    runOn: infrastructure
    risk: changes
    byHand: the shared cause is outside Cluster API.
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api internal/controllers/machinehealthcheck/machinehealthcheck_controller.go. Unverified:
  "Remediation restricted due to exceeded number of unhealthy"
references:
  - title: Configuring a MachineHealthCheck
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/healthchecking
examples:
  matches:
    - text: >-
        Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 5,
        unhealthy: 4, maxUnhealthy: 40%)
      expect: { count: 4 of 5 }
  ignores:
    - Remediations are allowed
