format: 1
id: kubernetes/neighbour-table-full
title: The ARP neighbour table of the node is full
severity: error
confidence: confirmed
match:
  - any: [neighbor table overflow, Neighbour table overflow]
explains: [kubernetes/probe-failing, kubernetes/dns-lookup-failing]
subject: Node {{node|or:of unknown name}}
cause: >-
  The node talks to more pods and hosts than net.ipv4.neigh.default.gc_thresh3 allows (1024 by default), so the kernel
  drops packets to new neighbours and connections fail at random.
steps:
  - notOn: [talos]
    text: >-
      See the limits. Continue only if they are below 8192 and 16384. For ndisc_cache, use the net.ipv6 settings.
    command: sysctl net.ipv4.neigh.default.gc_thresh2 net.ipv4.neigh.default.gc_thresh3
    runOn: node
    risk: read-only
  - use: set-sysctl
    values: { setting: net.ipv4.neigh.default.gc_thresh3, value: '16384' }
  - use: set-sysctl
    values: { setting: net.ipv4.neigh.default.gc_thresh2, value: '8192' }
  - notOn: [talos]
    text: Check, five minutes later, that the messages have stopped.
    command: log=$(dmesg --since '5 minutes ago') && ! printf '%s\n' "$log" | grep -i 'table overflow'
    runOn: node
    risk: read-only
  - onlyOn: [talos]
    text: Check that the messages have stopped.
    risk: read-only
source: Linux net/core/neighbour.c
examples:
  matches:
    - text: 'neighbour: arp_cache: neighbor table overflow!'
  ignores: [net.ipv4.neigh.default.gc_thresh3 = 8192]
