format: 1
id: tkgi/operation-in-progress
title: Another operation on the cluster is still running
severity: error
confidence: confirmed
match:
  - all: [An operation is in progress for your service instance]
ask: [task]
about: none
subject: TKGI
cause: >-
  The broker accepts one operation at a time for a cluster, and a BOSH task for this one has not ended. It may be an
  upgrade of all clusters, an earlier request or the resurrector.
steps:
  - text: See the running tasks.
    command: bosh -e {{environment}} tasks
    runOn: bosh-cli
    risk: read-only
  - text: Follow the one for this cluster's deployment until it ends.
    command: bosh -e {{environment}} task {{task}}
    runOn: bosh-cli
    risk: read-only
  - use: tkgi-run-again
source: pivotal-cf/on-demand-service-broker broker/errors.go
examples:
  matches:
    - text: 'Error: An operation is in progress for your service instance. Please try again later.'
  ignores:
    - 'Last Action Description: Instance update in progress'
