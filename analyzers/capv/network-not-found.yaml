format: 1
id: capv/network-not-found
title: The network{{#path}} {{path}}{{/path}} is not found in vCenter
severity: error
confidence: confirmed
match:
  - all: [": network '"]
    any: [unable to find network, vSphere, vCenter, CloningFailed]
    pattern: '(?:^|: |")network ''(?<path>[^'']+)'' not found'
key: [path]
explains: [capv/clone-failing, $no-node]
subject: vSphere network{{#path}} {{path}}{{/path}}
cause: >-
  The network that the machine settings name{{#path}}, {{path}},{{/path}} does not exist under that path,
  so no VM can be created. It is misspelt, was renamed or moved, or is hidden from the vCenter account by its
  permissions. A port group whose name occurs on two switches needs its full path.
steps:
  - text: List the paths that exist, logged in as the account that the provider uses.
    command: govc find / -type n -type g -type o
    runOn: govc-cli
    risk: read-only
  - use: capv-find-object
    values: { setting: networkName }
  - route: It does not exist
    text: Create the network.
    runOn: vsphere-client
    risk: changes
    byHand: it needs hosts and settings that only its administrator knows.
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go; vmware/govmomi find/error.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to find
        network: network 'blue' not found" VSphereVM="north/fjord-a1"
      expect: { path: blue }
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to find
      network: context canceled" VSphereVM="north/fjord-a1"'
    - "Error: network 'blue' not found"
    - >-
      E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to find
      network: path 'blue' resolves to multiple networks" VSphereVM="north/fjord-a1"
