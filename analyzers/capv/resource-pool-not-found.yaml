format: 1
id: capv/resource-pool-not-found
title: The resource pool{{#path}} {{path}}{{/path}} is not found in vCenter
severity: error
confidence: confirmed
match:
  - all: [not found, resource pool ']
    pattern: '(?:^|: |")resource pool ''(?<path>[^'']+)'' not found'
key: [path]
explains: [capv/clone-failing, $no-node]
subject: vSphere resource pool{{#path}} {{path}}{{/path}}
cause: >-
  The resource pool that the machine settings name{{#path}}, {{path}},{{/path}} does not exist under that path, so no VM
  can be created. It is misspelt, was renamed or moved, or is hidden from the vCenter account by its permissions. The
  root pool of a cluster is /DATACENTER/host/CLUSTER/Resources, and other pools are below it.
steps:
  - text: List the paths that exist, logged in as the account that the provider uses.
    command: govc find / -type p
    runOn: govc-cli
    risk: read-only
  - route: It does not exist
    text: Create it, by its full path.
    command: govc pool.create {{fullPath}}
    runOn: govc-cli
    risk: changes
  - use: capv-find-object
    values: { setting: resourcePool }
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go; vmware/govmomi find/error.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to get
        resource pool: resource pool 'blue' not found" VSphereVM="north/fjord-a1"
      expect: { path: blue }
  ignores:
    - 'E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to get resource
      pool: context canceled" VSphereVM="north/fjord-a1"'
    - >-
      E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to get
      resource pool: path 'blue' resolves to multiple resource pools" VSphereVM="north/fjord-a1"
