format: 1
id: kubernetes/ceph-cluster-full
title: Ceph is full and blocks writes
severity: critical
confidence: confirmed
match:
  - any: [full osd(s), pool(s) full]
    pattern: \d+ (?:full osd\(s\)|pool\(s\) full)
    unless: [Health check cleared]
about: none
clearedBy:
  - any: ['Health check cleared: OSD_FULL', 'Health check cleared: POOL_FULL']
explains: [kubernetes/ceph-operation-hanging]
reach: cluster
ask: [pool, bytes]
subject: The Ceph cluster
cause: >-
  An OSD has reached its full ratio, or a pool its quota, so Ceph stops writes to the affected pools and the
  applications on them hang.
steps:
  - use: ceph-health
  - text: See how the OSDs are filled.
    command: ceph osd df
    runOn: ceph-toolbox
    risk: read-only
  - text: See how the pools are filled, and their quotas.
    command: ceph df detail
    runOn: ceph-toolbox
    risk: read-only
  - route: An OSD is full
    text: >-
      Add OSDs, or rebalance if only one is full. Never delete an OSD's files, and do not take a full OSD out: its data
      would fill the others.
    runOn: storage
    risk: changes
    byHand: it needs new disks.
  - route: A pool is at its quota
    text: If the OSDs have room, raise the pool's quota.
    command: ceph osd pool set-quota {{pool}} max_bytes {{bytes}}
    runOn: ceph-toolbox
    risk: changes
  - text: Check that the warning is gone.
    command: health=$(ceph health detail) && ! printf %s "$health" | grep -E 'OSD_FULL|POOL_FULL'
    runOn: ceph-toolbox
    risk: read-only
source: Ceph 16.2.15 ceph-mon
examples:
  matches:
    - text: |
        health: HEALTH_ERR
          1 full osd(s)
          3 pool(s) full
  ignores: [
      "health: HEALTH_WARN

      \  1 nearfull osd(s)\n",
    ]
