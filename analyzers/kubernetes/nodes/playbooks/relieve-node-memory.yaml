about: Finds what uses a node's memory, and limits it.
optional: [node, largeWorkload, largeWorkloadNamespace, largeContainer, memory]
steps:
  - text: See which processes use the memory.
    command: ps -eo rss,pid,comm --sort=-rss | head -n 15
    runOn: node-shell
    risk: read-only
  - text: >-
      If a pod uses more than it requests, give its workload (as kind/name) a request and limit that match its real
      need. Its pods are replaced, and are scheduled where they fit. If the node is simply too small, add memory or
      nodes.
    command: kubectl set resources -n {{largeWorkloadNamespace}} {{largeWorkload}} -c {{largeContainer}}
      --requests=memory={{memory}} --limits=memory={{memory}}
    runOn: cluster
    risk: disruptive
    notOn: [supervisor]
  - { use: ask-supervisor-support, onlyOn: [supervisor] }
