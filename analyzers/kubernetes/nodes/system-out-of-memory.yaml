format: 1
id: kubernetes/system-out-of-memory
title: >-
  {{#node}}Node {{node}}{{/node}}{{^node}}A node{{/node}} ran out of memory and the kernel killed {{process|or:a
  process}}
severity: error
confidence: confirmed
priority: 15
match:
  - any: [System OOM encountered, 'Out of memory: Kill']
    unless: [Memory cgroup out of memory]
    capture: ['victim process: (?<process>[^,]+),', 'process \d+ \((?<process>[^)]+)\)']
key: [node]
explains: [kubernetes/node-not-ready]
subject: Node {{node|or:of unknown name}}
cause: >-
  The whole machine, not one container's limit, ran out of memory, and the kernel's OOM killer ended {{process|or:a
  process}}. The killed process is not always the cause. Pods without memory limits grew faster than the kubelet could
  evict them, or too little is reserved for the system.
steps:
  - { use: kernel-log, values: { words: oom-kill|out of memory } }
  - use: relieve-node-memory
  - { use: check-kernel-quiet, values: { words: 'Out of memory: Kill' } }
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "Out of memory: Kill".'
examples:
  matches:
    - text: 'Mar  2 09:10:11 worker-2 kernel: Out of memory: Killed process 4121 (java) total-vm:9123400kB'
      expect:
        process: java
    - text: 'Warning  SystemOOM  1m  kubelet  System OOM encountered, victim process: node, pid: 3312'
  ignores: ['Mar  2 09:10:11 worker-2 kernel: Memory cgroup out of memory: Killed process 4121 (java)']
