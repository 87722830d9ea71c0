format: 1
id: etcd/clock-drift
title: The clocks of the etcd members differ
severity: warning
confidence: confirmed
match:
  - any: [prober found high clock drift, the clock difference against peer]
    capture: (?:clock-drift="?|too high \[)(?<drift>[\d.hms]+)
about: none
subject: Clocks of the control plane nodes
cause: >-
  etcd measures a clock difference of {{drift|or:more than a second}} between members. Time synchronisation (NTP) is not
  working on at least one node, which can also disrupt leases, tokens and new certificates.
steps: [{ use: sync-clock, text: Do this on each control plane node. }]
source: etcd-io/etcd server/etcdserver/api/rafthttp/probing_status.go; etcd 3.4.16
examples:
  matches:
    - text: '{"level":"warn","msg":"prober found high clock drift","clock-drift":"41.2s"}'
      expect:
        drift: 41.2s
  ignores: ['{"level":"info","msg":"peer became active"}']
