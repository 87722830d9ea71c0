format: 1
id: nsx/object-not-realized
title: NSX has not realised a network object
severity: error
match:
  - all: [FailedRealizeNSXResource]
    capture: 'FailedRealizeNSXResource:? +(?:\S+/\S+ +|\d+[smh]\w* +(?:\([^)]*\) +)?\S+ +)?(?<reason>[A-Z][^\n]{4,})'
  - all: [realized with errors]
    pattern: '(?<path>/(?:orgs|infra)/\S+) (?:not )?realized with errors: \[?(?<reason>[^\n\]]{4,})'
  - all: [is in ERROR state]
    any: [nsx_ujo, vmware_nsxlib, nsx-operator]
    capture: 'ERROR state: (?<reason>[^\n]{4,})'
wraps: reason
fallback: true
symptom: true
explains: [kubernetes/load-balancer-pending, capv/cluster-network-not-created, vmop/network-interface-not-ready]
platforms: [$on-nsx]
subject: NSX
cause: >-
  NSX first stores what is asked of it, and then realises it on its hosts and edge nodes. That has failed{{#path}} for
  {{path}}{{/path}}. An event that says only "Generic error" has its real reason in NCP's log.
steps:
  - use: ncp-log
  - text: Search for the object, read the alarm on its status, and fix what that names.
    runOn: nsx-manager
    risk: changes
    byHand: the fix depends on what NSX reports.
    forUnknownError: true
  - use: check-load-balancers
    text: For a pod or a VM, check that it starts instead.
source: >-
  vmware-tanzu/nsx-operator pkg/nsx/services/realizestate/realize_state.go, pkg/nsx/util/errors.go; a public lab note
  that quotes the event
examples:
  matches:
    - text: Warning  FailedRealizeNSXResource  service/web  Generic error occurred during realizing network for Service
    - text: 'ERROR /orgs/default/projects/p1/vpcs/shop realized with errors: [The tide is out]'
      expect: { reason: The tide is out }
  ignores:
    - Normal  SuccessfulRealizeNSXResource  service/web  Successfully realized NSX resource for Service
