format: 1
id: capi/node-unhealthy
title: The node of {{machine|or:a Machine}} failed its health check
severity: error
match:
  - all: [is reporting status, for more than]
    capture: Condition (?<condition>\w+) on \w+ is reporting status (?<status>\w+)
symptom: true
subject: Machine {{machine|or:of unknown name}}
cause: >-
  The condition {{condition|or:that is watched}} has been {{status|or:bad}} for longer than the MachineHealthCheck
  allows, so the Machine is marked for replacement. Unknown means that the kubelet stopped reporting: the VM is off,
  hung or unreachable. Replacement destroys its logs.
steps:
  - text: Read the conditions of the node.
    command: kubectl describe node {{node}}
    runOn: workload-cluster
    risk: read-only
  - text: If the VM still exists, save its logs.
    command: >-
      (umask 077; journalctl -u kubelet -u containerd --since -2h --no-pager > node.log && test -s node.log)
    runOn: node
    risk: read-only
  - text: Check the power state, host and datastore of the VM.
    runOn: vsphere-client
    risk: read-only
  - use: capi-power-on
  - text: Fix its host, datastore or network, or let the MachineHealthCheck replace it.
    runOn: infrastructure
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api internal/controllers/machinehealthcheck/machinehealthcheck_targets.go
references:
  - title: Configuring a MachineHealthCheck
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/healthchecking
examples:
  matches:
    - text: |
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Machine
        metadata: { name: fjord-a1, namespace: north }
        status:
          conditions:
            - type: HealthCheckSucceeded
              status: 'False'
              reason: UnhealthyNode
              message: "Condition Ready on node is reporting status Unknown for more than 5m0s"
  ignores:
    - Target is likely to go unhealthy
