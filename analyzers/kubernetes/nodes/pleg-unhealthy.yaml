format: 1
id: kubernetes/pleg-unhealthy
title: The container runtime is too slow for the kubelet{{#node}} on {{node}}{{/node}} (PLEG is not healthy)
severity: error
match:
  - all: [PLEG is not healthy, last seen active]
    capture: last seen active (?<ago>[\dhms.]+) ago
  - all: PLEG is not healthy
    unless: [has yet to be successful, last seen active]
    near:
      before: 0
      after: 1
      unless: yet to be
    confidence: likely
  - all: pleg was last seen active
about:
  kind: Node
  name: node
explains: [kubernetes/node-not-ready, kubernetes/probe-failing]
subject: Node {{node|or:of unknown name}}
cause: >-
  The kubelet has not finished listing its containers for {{ago|or:over three minutes}}, so it marks the node
  NotReady. The runtime hangs or is overloaded: a stuck container or mount, slow disk I/O, or too many containers.
steps:
  - text: Look for processes stuck in I/O.
    command: ps -eo stat,pid,wchan:30,comm | awk 'NR == 1 || /^D/'
    runOn: node-shell
    risk: read-only
    expect: None. If there are any, repair the storage that they wait for first.
  - { use: list-containers, expect: 'It answers within a second or two. If it hangs, continue.' }
  - use: restart-runtime
  - use: await-node-ready
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 812 kubelet.go:2347] "Skipping pod synchronization" err="PLEG is not healthy: pleg was
        last seen active 3m12s ago; threshold is 3m0s"
    - text: PLEG is not healthy
  ignores:
    - '"Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not
      healthy: pleg has yet to be successful]"'
