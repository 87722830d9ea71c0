format: 1
id: tkgi/nsx-cleanup-conflict
title: A conflict in NSX stops the deletion of a cluster's network
severity: error
confidence: confirmed
match:
  - all: [unknown error (status 409)]
    pattern: 'delete (?<what>[a-z\d ]+): unknown error \(status 409\)'
about: none
ask: [clusterUuid]
subject: NSX
cause: >-
  NSX answered 409 when TKGI deleted {{what|or:one of the cluster's objects}}, because it is in use or was changed
  meanwhile. Before TKGI 1.17 the clean-up stops at the first error, which leaves the cluster's other NSX objects
  behind.
steps:
  - text: Search for the cluster's UUID, and see what still refers to the object.
    runOn: nsx-manager
    risk: read-only
  - text: >-
      Back up NSX. Remove that reference and delete the cluster again. If TKGI no longer lists it, delete the leftovers
      that have its UUID and no others: this cannot be undone.
    runOn: nsx-manager
    risk: destructive
    byHand: a person must make sure that nothing else uses each object.
  - text: Check that the cluster is gone.
    command: clusters=$(tkgi clusters) && ! printf '%s\n' "$clusters" | grep -F -e {{clusterUuid}}
    risk: read-only
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.16)
references:
  - title: Known issues of TKGI 1.16
    url: https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html#1-16-0-cluster-deletion-incomplete
examples:
  matches:
    - text: 'delete network: delete lb virtual server: unknown error (status 409): {resp:0xc0001}'
      expect: { what: lb virtual server }
  ignores:
    - 'update lb pool: unknown error (status 409)'
