format: 1
id: kubernetes/container-memory-limit-hit
title: The kernel kills {{process|or:a process}} for exceeding its container's memory limit
severity: error
confidence: likely
symptom: true
match:
  - all: [Memory cgroup out of memory]
    capture: ['Kill(?:ed)? process \d+ \((?<process>[^)]+)\)']
  - all: [killed as a result of limit of]
key: [process]
defaults:
  node: [origin.node]
about: none
subject: Process {{process|or:of unknown name}}
cause: >-
  A memory cgroup{{#node}} on {{node}}{{/node}} reached its limit, and the OOM killer ended {{process|or:a process}} in
  it. The node itself may still have free memory. If it was not the container's main process, the pod may show no
  restart.
steps:
  - use: kernel-log
    values: { words: oom_memcg }
    text: The path of the cgroup contains the pod's UID.
  - text: Find the pod with that UID. The path may write its dashes as underscores.
    command: kubectl get pods -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,UID:.metadata.uid
    risk: read-only
  - use: set-container-resources
    with: { amount: newLimit }
    values: { side: limits, resource: memory }
    text: Raise that container's memory limit, unless the application can be made to use less.
  - text: Later, read the kernel's log again.
    risk: read-only
    expect: It has no newer line.
source: kubernetes/node-problem-detector test/kernel_log_generator/problems/oom_kill
references:
  - title: Resource management for pods and containers
    url: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
examples:
  matches:
    - text: >-
        Mar 02 10:00:00 worker-1 kernel: Memory cgroup out of memory: Killed process 4121 (java) total-vm:900kB
      expect:
        process: java
    - text: 'kernel: Task in /kubepods/pod7c1e killed as a result of limit of /kubepods/pod7c1e'
  ignores: ['Mar 02 10:00:00 worker-1 kernel: Out of memory: Killed process 4121 (java)']
