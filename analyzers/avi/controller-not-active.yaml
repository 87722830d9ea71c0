format: 1
id: avi/controller-not-active
title: '{{#upgrade}}The Avi controller accepts no changes while it is upgraded{{/upgrade}}{{^upgrade}}AKO stops because the Avi controller does not report itself active{{/upgrade}}'
severity: error
match:
  - any: [Avi Controller Cluster state is not Active]
  - any: [Configuration is disallowed during upgrade, 'controller upgrade in progress, adding to slow retry queue']
    set: { upgrade: 'yes' }
key: [upgrade]
about: none
explains: [$no-load-balancer]
reach: cluster
subject: The Avi controller
cause: >-
  {{#upgrade}}Avi freezes its configuration until an upgrade has finished, that of its Service Engine groups included.
  AKO keeps trying.{{/upgrade}}{{^upgrade}}At startup AKO asks the controller for the state of its cluster, and exits
  unless the answer is that it is up. It says the same when the request itself fails; the line before shows
  which.{{/upgrade}} Meanwhile no virtual service is created, and pools do not follow changes of pods and nodes.
steps:
  - text: Under Administration, Controller, read the state of its nodes and of any upgrade.
    runOn: avi-controller
    risk: read-only
  - text: Bring a majority of its nodes up, or let the upgrade finish; resume or roll back one that is suspended.
    runOn: avi-controller
    risk: disruptive
    byHand: the controller is repaired in its own console.
  - use: check-load-balancers
source: vmware/load-balancer-and-ingress-services-for-kubernetes cmd/ako-main/main.go, internal/rest/dequeue_nodes.go
examples:
  matches:
    - text: FATAL Avi Controller Cluster state is not Active, shutting down AKO
    - text: 'WARN key: admin/fjord--shop-web, msg: controller upgrade in progress, adding to slow retry queue'
      expect: { title: upgraded }
  ignores:
    - INFO Avi Controller Cluster state is Active
