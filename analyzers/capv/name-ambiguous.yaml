format: 1
id: capv/name-ambiguous
title: The name {{path}} is ambiguous, because several {{kinds}} in vCenter match it
severity: error
confidence: confirmed
match:
  - all: [resolves to multiple]
    any:
      - unable to find network
      - failed to find datacenter
      - unable to find datacenter
      - unable to get datastore
      - unable to find datastore
      - unable to get folder
      - unable to find folder
      - unable to get resource pool
      - unable to find resource pool
      - unable to find template by name
    pattern: path '(?<path>[^']+)' resolves to multiple (?<kinds>resource pools|[a-z]+)
    capture: path '(?:[^']*/)?(?<name>[^'/]+)' resolves to multiple
key: [path]
explains: [capv/clone-failing, $no-node]
subject: vSphere name {{path}}
cause: >-
  The machine settings name {{path}}, and vCenter has several {{kinds}} that match it. The provider does not choose
  between them, so no VM can be created. Usually a short name occurs in several folders or clusters, or port groups on
  different switches have the same name.
steps:
  - text: List the objects of that name, logged in as the account that the provider uses.
    command: govc find / -name {{name}}
    runOn: govc-cli
    risk: read-only
  - route: Their paths differ
    text: >-
      Put the full path of the right one in the machine settings. Templates cannot be edited: change the Cluster's
      variable, or copy the VSphereMachineTemplate under a new name and refer to the copy. The Machines that use it are
      replaced.
    risk: disruptive
    byHand: where the setting is kept depends on how the cluster was made.
  - route: Their paths are the same
    text: >-
      Rename the one that the cluster should not use, by the ID that govc find -i prints. First find what else refers to
      it by name, because that must change too.
    command: govc object.rename {{objectId}} {{newName}}
    runOn: govc-cli
    risk: changes
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go and template/template.go;
  vmware/govmomi find/error.go
examples:
  matches:
    - text: 'unable to find network "/north/network/blue": path ''/north/network/blue'' resolves to multiple networks'
      expect: { kinds: several networks, command: govc find / -name blue }
    - text: "unable to get resource pool: path 'blue' resolves to multiple resource pools"
      expect: { kinds: several resource pools }
    - text: "unable to get datastore: path 'blue' resolves to multiple datastores"
    - text: "unable to get folder: path 'blue' resolves to multiple folders"
    - text: "failed to find datacenter: path 'blue' resolves to multiple datacenters"
    - text: 'unable to find template by name "node-1.31": path ''node-1.31'' resolves to multiple vms'
  ignores:
    - "unable to find network: network 'blue' not found"
