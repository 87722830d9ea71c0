format: 1
id: vsphere/object-deleted
title: A client refers to {{object|or:a vSphere object}}, which has been deleted
severity: warning
confidence: likely
match:
  - any: [has already been deleted or has not been completely created, ManagedObjectNotFound]
    unless:
      - level":"info
      - level":"debug
      - DEBUG
    capture:
      - object '+(?<object>[^']+)'
fallback: true
explains: [$vcenter-wrappers, $failed-tasks]
subject: vSphere
cause: >-
  vCenter no longer has {{object|or:the object}}. A VM, datastore or network was deleted, or registered again under a
  new ID, while the client kept the stale reference. Once, during a deletion, this is harmless; if it continues, the
  client has it cached or stored.
steps:
  - text: Find when it was removed.
    command: govc events -n 200
    risk: read-only
  - text: >-
      Confirm that it is gone and was not only registered again. Then remove what still refers to it, such as a setting
      or a Node (whose pods are deleted with it), and restart the controller that logs this, which pauses its work
      briefly.
    runOn: reporting-machine
    risk: disruptive
    byHand: the message does not show what still refers to it.
  - use: repeat-vcenter-task
source: vmware/govmomi simulator/property_collector.go, cli/object/find.go
examples:
  matches:
    - text: >-
        ServerFaultCode: The object 'vim.Datastore:datastore-71' has already been deleted or has not been completely
        created
      expect:
        value: datastore-71
  ignores: [VM has already been deleted]
