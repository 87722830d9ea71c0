about: Sets an advanced option, given as `KEY=VALUE`, on a node's VM.
takes: [option]
optional: [node, vmPath]
runOn: govc-cli
source: vmware/govmomi govc/USAGE.md
variants:
  - on: [other]
    steps:
      - use: drain-node
      - text: Shut down the node's VM.
        command: govc vm.power -s {{vmPath}}
        risk: disruptive
      - text: Once it is off, set the option. Do the same in its template.
        command: govc vm.change -vm {{vmPath}} -e {{option}}
        risk: changes
      - text: Start the VM.
        command: govc vm.power -on {{vmPath}}
        risk: changes
      - use: uncordon-node
  - on: [cluster-api, supervisor, tkgi, openshift]
    steps:
      - text: Set {{option}} in the template or settings from which the nodes' VMs are made, and replace the nodes in turn.
        runOn: platform
        risk: disruptive
        byHand: the platform builds these VMs, so an edit on one is lost.
