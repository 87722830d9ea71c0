format: 1
id: kubernetes/kernel-stalled
title: The kernel{{#node}} on {{node}}{{/node}} reports {{what}}
severity: error
match:
  - all: soft lockup - CPU
    set:
      what: a CPU soft lockup
      why: >-
        On a VM this usually means that the hypervisor gave it no CPU time: an overcommitted host, a snapshot or a
        migration. Otherwise it is a kernel or driver bug.
  - any: [self-detected stall on CPU, detected stalls on CPUs]
    set:
      what: a stalled CPU
      why: >-
        On a VM this usually means that the hypervisor gave it no CPU time. Otherwise it is a kernel or driver bug.
  - all: [blocked for more than, task]
    pattern: task \S.{0,40}:\d+ blocked for more than \d+ seconds
    set:
      what: hung tasks
      why: >-
        Tasks that wait this long are nearly always waiting for storage: a slow or lost datastore, or an NFS server
        that does not answer.
key: [node, what]
explains:
  - kubernetes/node-not-ready
  - kubernetes/pleg-unhealthy
  - kubernetes/probe-failing
  - kubernetes/kubelet-silent
  - etcd/slow
  - kubernetes/leader-election-lost
subject: Node {{node|or:of unknown name}}
cause: >-
  The kernel could not run part of its work for many seconds, so heartbeats and probes on the node time out. {{why}}
steps:
  - { use: kernel-log, values: { words: soft lockup|blocked for more than|stall } }
  - text: Watch for stolen CPU time and I/O waits.
    command: vmstat 5 6
    runOn: node-shell
    risk: read-only
    expect: The st and wa columns stay near zero.
  - text: >-
      Compare those times with the host's CPU contention, storage latency, snapshots and migrations, and remove what
      happens at the same times.
    runOn: infrastructure
    risk: changes
    byHand: the cause is in the infrastructure under the node.
  - { use: check-kernel-quiet, values: { words: soft lockup|blocked for more than|detected stall } }
source: >-
  kubernetes/node-problem-detector config/kernel-monitor.json; Linux kernel/watchdog.c. Unverified: "self-detected stall
  on CPU", "detected stalls on CPUs".
examples:
  matches:
    - text: 'Mar  2 09:10:11 worker-2 kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 42s! [kubelet:812]'
    - text: 'Mar  2 09:10:11 worker-2 kernel: INFO: task jbd2/sda2-8:311 blocked for more than 120 seconds.'
  ignores: ['Mar  2 09:10:11 worker-2 kernel: NMI watchdog: Perf NMI watchdog permanently disabled']
