format: 1
id: capv/datacenter-not-found
title: The datacenter{{#path}} {{path}}{{/path}} is not found in vCenter
severity: error
confidence: confirmed
match:
  - all: [not found, ": datacenter '"]
    pattern: '(?:^|: |")datacenter ''(?<path>[^'']+)'' not found'
key: [path]
explains: [capv/clone-failing, $no-node]
subject: vSphere datacenter{{#path}} {{path}}{{/path}}
cause: >-
  The datacenter that the machine settings name{{#path}}, {{path}},{{/path}} does not exist under that path,
  so no VM can be created. It is misspelt, was renamed or moved, or is hidden from the vCenter account by its
  permissions. A datacenter in a folder needs its full path.
steps:
  - text: List the paths that exist, logged in as the account that the provider uses.
    command: govc find / -type d
    runOn: govc-cli
    risk: read-only
  - use: capv-find-object
    values: { setting: datacenter }
  - route: It does not exist
    text: Create the datacenter.
    runOn: vsphere-client
    risk: changes
    byHand: it needs hosts and settings that only its administrator knows.
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go; vmware/govmomi find/error.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: failed to find
        datacenter: datacenter 'blue' not found" VSphereVM="north/fjord-a1"
      expect: { path: blue }
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: failed to find
      datacenter: context canceled" VSphereVM="north/fjord-a1"'
    - >-
      E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: failed to find
      datacenter: path 'blue' resolves to multiple datacenters" VSphereVM="north/fjord-a1"
