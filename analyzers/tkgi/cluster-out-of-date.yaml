format: 1
id: tkgi/cluster-out-of-date
title: The cluster must be upgraded before it can be changed
severity: error
confidence: confirmed
match:
  - all: [service instance is out of date]
about: none
subject: TKGI
cause: >-
  The broker found that the cluster's deployment differs from what the current tile would generate, and refuses
  other changes until it is upgraded. The tile was changed without upgrading the cluster, or its manifest was
  edited by hand.
steps:
  - text: Compare the clusters' versions with the tile's.
    command: tkgi clusters
    risk: read-only
  - use: tkgi-upgrade-cluster
  - use: tkgi-check-cluster
  - text: >-
      Repeat the tkgi command that was refused. A refusal leaves no mark on the cluster, so nothing else shows it.
    risk: read-only
    expect: It is accepted.
source: pivotal-cf/on-demand-service-broker broker/errors.go
examples:
  matches:
    - text: The service broker has been updated, and this service instance is out of date. Please contact your operator.
  ignores:
    - The service instance is up to date.
