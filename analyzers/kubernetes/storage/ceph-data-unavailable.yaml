format: 1
id: kubernetes/ceph-data-unavailable
title: Ceph has inactive placement groups, so I/O to them hangs
severity: error
confidence: confirmed
match:
  - all: [Reduced data availability]
    pattern: pgs? (?:inactive|down|incomplete|stale)
    unless: [Health check cleared]
about: none
clearedBy:
  - any: ['Health check cleared: PG_AVAILABILITY']
explains: [kubernetes/ceph-operation-hanging]
reach: cluster
subject: The Ceph cluster
cause: >-
  Some placement groups have too few OSDs to serve I/O, so volumes hang and new ones cannot be created. OSDs are down,
  none were created because no empty disk was found, or there are fewer hosts than the pool's replica count needs.
steps:
  - use: ceph-health
  - text: See which OSDs exist and are up.
    command: ceph osd tree
    runOn: ceph-toolbox
    risk: read-only
  - text: >-
      Recover the OSDs that are down, or add hosts and disks. Do not wipe or purge an OSD, mark it lost or lower
      min_size: it may contain the only current copy.
    runOn: storage
    risk: changes
    byHand: the fix depends on why each OSD is down.
  - text: Check that the warning is gone.
    command: health=$(ceph health detail) && ! printf %s "$health" | grep -E 'PG_AVAILABILITY'
    runOn: ceph-toolbox
    risk: read-only
source: Ceph 16.2.15 libceph-common
examples:
  matches:
    - text: '[WRN] PG_AVAILABILITY: Reduced data availability: 33 pgs inactive'
  ignores:
    - 'cluster [INF] Health check cleared: PG_AVAILABILITY (was: Reduced data availability: 2 pgs inactive)'
