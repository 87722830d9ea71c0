format: 1
id: kubernetes/conntrack-table-full
title: The conntrack table is full{{#node}} on {{node}}{{/node}} and packets are dropped
severity: error
confidence: confirmed
match:
  - all: [conntrack, 'table full, dropping packet']
key: [node]
ask: [newLimit]
explains: [kubernetes/dns-lookup-failing, kubernetes/probe-failing]
subject: Node {{node|or:of unknown name}}
cause: >-
  The kernel tracks as many connections as nf_conntrack_max allows and drops the packets of new ones, which shows as
  random timeouts and failing DNS lookups. The node has too many short or idle connections for its limit.
steps:
  - text: Compare the count with the limit.
    command: sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
    runOn: node-shell
    risk: read-only
  - use: set-sysctl
    text: Twice the current limit is a usual choice.
    values: { setting: net.netfilter.nf_conntrack_max }
    with: { value: newLimit }
    expect: kube-proxy sets the limit at each start, so raise conntrack.maxPerCore in its configuration too.
  - { use: check-kernel-quiet, values: { words: table full } }
source: https://github.com/kubernetes/kubernetes/issues/71261
examples:
  matches:
    - text: 'Mar  2 09:10:11 worker-2 kernel: nf_conntrack: table full, dropping packet'
  ignores: ['Mar  2 09:10:11 worker-2 kernel: nf_conntrack version 0.5.0 (65536 buckets, 262144 max)']
