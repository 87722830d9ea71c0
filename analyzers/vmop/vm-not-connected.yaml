format: 1
id: vmop/vm-not-connected
title: vCenter shows {{vm|or:a VM}} as {{state}}
severity: error
confidence: confirmed
match:
  - any: ['unsupported connection state: ', 'VM config is not available, connectionState']
    pattern: (?:connection state. |connectionState=)(?<state>disconnected|inaccessible|orphaned|invalid)
key: [state]
explains: [$machine-symptoms]
ask: [hostPath]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator neither changes nor deletes a VM that vCenter cannot manage. Disconnected means that its host cannot reach
  vCenter, inaccessible that its datastore cannot be read, orphaned that its host no longer knows it, and invalid that
  its configuration file is damaged.
steps:
  - text: List the VMs in that state.
    command: govc find / -type m -runtime.connectionState {{state}}
    runOn: govc-cli
    risk: read-only
  - route: Its host is disconnected
    text: Once its management network works, connect it again.
    command: govc host.reconnect {{hostPath}}
    runOn: govc-cli
    risk: changes
  - route: Its host is connected
    use: ask-supervisor-support
    text: Restore its datastore if that is down. Do not remove the VM from the inventory.
  - text: Check that no VM is in that state.
    command: out=$(govc find / -type m -runtime.connectionState {{state}}) && test -z "$out"
    runOn: govc-cli
    risk: read-only
source: vmware-tanzu/vm-operator pkg/providers/vsphere/vmprovider_vm.go; vmware/govmomi vim25/types/enum.go
examples:
  matches:
    - text: 'failed to delete vm: unsupported connection state: orphaned'
      expect: { state: orphaned }
  ignores:
    - 'unsupported connection state: IDLE'
