format: 1
id: kubernetes/pod-class-missing
title: '{{kind}} {{name}} does not exist, so pods that name it are rejected'
severity: error
confidence: confirmed
match:
  - all: [no PriorityClass with name]
    pattern: with name (?<name>[a-z\d.-]+) was found
    set:
      kind: PriorityClass
  - all: ['pod rejected: RuntimeClass']
    pattern: RuntimeClass \\*"(?<name>[a-z\d.-]+)\\*" not found
    set:
      kind: RuntimeClass
key: [kind, name]
missing: { kind: kind, name: name }
lookUp:
  isPriority: >-
    values.kind == 'PriorityClass' ? 'yes' : ''
  priorityOnly: values.isPriority + values['workload.rollout']
ask: [priority, manifest]
subject: '{{kind}} {{name}}'
cause: >-
  The pods refer to {{kind}} {{name}}, which is missing. It is a cluster-wide object that is installed separately from
  the workload, so it is easily left out when a workload moves to another cluster.
steps:
  - text: See which exist.
    command: kubectl get {{kind|lower}}es
    risk: read-only
  - route: Run without it
    if: priorityOnly
    text: >-
      Remove the priority class from the pod template, which replaces its pods. They get the default priority, and are
      evicted sooner than was intended.
    command: >-
      kubectl patch -n {{namespace}} {{workload.rollout}} --type merge -p
      '{"spec":{"template":{"spec":{"priorityClassName":null} } } }'
    risk: disruptive
    edits: workload
  - route: Create it
    if: isPriority
    text: Create it with the value that its product specifies.
    command: kubectl create priorityclass {{name}} --value={{priority}}
    risk: changes
  - route: Create it
    unless: isPriority
    text: Create it from its product's manifest. Its runtime must be installed on the nodes first.
    command: kubectl apply -f {{manifest}}
    risk: changes
  - route: Create it
    use: restart-workload
  - use: await-pod-creation
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: no
        PriorityClass with name urgent was found
      expect:
        name: urgent
    - text: >-
        Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "web-6c9d8b7f5-" is forbidden: pod
        rejected: RuntimeClass "nvidia" not found
      expect:
        command: runtimeclasses
  ignores: [priorityclass.scheduling.k8s.io/urgent created]
