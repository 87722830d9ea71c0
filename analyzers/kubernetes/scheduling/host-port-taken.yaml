format: 1
id: kubernetes/host-port-taken
title: >-
  A host port that {{#pod}}pod {{pod}}{{/pod}}{{^pod}}a pod{{/pod}} needs is already used by another pod
severity: error
confidence: confirmed
match:
  - unless: [Insufficient, Too many pods]
    capture: ['nodes are available: (?<reasons>[^\n]{1,400}?)(?:\. preemption|\.?\s*$|\."|\. *│|\.\n)']
    any: [have free ports for, for the requested pod ports, PodFitsHostPorts]
key: [namespace, owner]
activeWhile: self.status.phase == 'Pending' && self.?spec.?nodeName.orValue('') == ''
lookUp:
  notDeployment: >-
    values['workload.kind'] == 'Deployment' ? '' : 'yes'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  The pod uses hostPort or hostNetwork, and on each node that it may use, another pod already uses that
  port.{{#reasons}} The scheduler reports: {{reasons}}.{{/reasons}} That is a second copy of the same software, such as
  an ingress controller or node exporter, more replicas than nodes, or the old pod during a rolling update.
steps:
  - use: list-host-ports
  - route: Its own old pod blocks it
    unless: notDeployment
    text: >-
      If only a rollout is stuck, set maxSurge to 0 and maxUnavailable to 1. Each old pod then stops before its
      replacement is ready.
    command: >-
      kubectl patch -n {{namespace}} deployment/{{workload.name}} -p
      '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
    risk: disruptive
    edits: workload
  - route: Another pod uses the port
    use: change-pod-template
    text: Remove the duplicate, run fewer replicas, or choose another port.
  - use: await-scheduled
source: kubernetes/kubernetes v1.34.3 (kube-scheduler)
examples:
  matches:
    - text: >-
        Warning  FailedScheduling  2m  default-scheduler  0/4 nodes are available: 1 node(s) didn't have free ports
        for the requested pod ports, 3 node(s) didn't match Pod's node affinity/selector.
  ignores: ['listen tcp :9100: bind: address already in use']
