format: 1
id: capi/node-startup-timeout
title: '{{machine|or:A Machine}} did not join in time and is being replaced'
severity: error
match:
  - any: [Node failed to report startup in, NodeStartupTimeout]
    pattern: Node failed to report|(?:^|[\s"=])NodeStartupTimeout(?:[\s"]|:\s+[A-Z]|$)
    capture: startup in (?<timeout>\d[\dhms]*)
explains: [capi/node-never-joined]
symptom: true
ask: [longerTimeout]
lookUp:
  healthCheck: >-
    only(resources('MachineHealthCheck').filter(it, it.metadata['namespace'] == self.metadata['namespace'] &&
    it.spec.clusterName == self.spec.clusterName && it.spec.selector.matchLabels.all(key, key in self.metadata.labels &&
    self.metadata.labels[key] == it.spec.selector.matchLabels[key])).map(it, it.metadata.name))
subject: Machine {{machine|or:of unknown name}}
cause: >-
  No Node registered within the start-up timeout{{#timeout}} of {{timeout}}{{/timeout}}, so the MachineHealthCheck marks
  the Machine for replacement. The new Machine fails in the same way until the reason is fixed: usually DNS, NTP, the
  MTU or the route to the API address.
steps:
  - use: capi-list-machines
  - { use: capi-fix-bootstrap, route: 'Bootstrap fails' }
  - route: Bootstrap is only slow
    notOn: [vks, supervisor]
    text: If the log shows a bootstrap that works but is slow, give new nodes more time, such as 40m.
    command: >-
      kubectl patch machinehealthchecks.v1beta1.cluster.x-k8s.io {{healthCheck}} -n {{machineNamespace}} --type merge -p
      '{"spec":{"nodeStartupTimeout":{{longerTimeout|json}} } }'
    risk: changes
    edits: { kind: MachineHealthCheck, name: healthCheck, namespace: machineNamespace }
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
              reason: NodeStartupTimeout
              message: "Node failed to report startup in 20m0s"
      expect: { timeout: 20m0s }
  ignores:
    - 'nodeStartupTimeout: 20m0s'
