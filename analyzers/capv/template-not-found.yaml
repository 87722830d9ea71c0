format: 1
id: capv/template-not-found
title: The VM template{{#path}} {{path}}{{/path}} is not found in vCenter
severity: error
confidence: confirmed
match:
  - all: [unable to find template by name]
    unless: [resolves to multiple]
    capture: by name "(?<path>[^"]+)"
  - any: [unable to find VM Template associated with, unable to get or validate VM Template]
key: [path]
explains: [capv/clone-failing, $no-node]
subject: VM template{{#path}} {{path}}{{/path}}
cause: >-
  Nodes are cloned from a template, and the one that this cluster needs is missing: its OVA was never imported or not
  converted to a template, it was moved, renamed or deleted, or the vCenter account is not allowed to see it.
steps:
  - text: List the templates, logged in as the account that the provider uses.
    command: govc find / -type m -config.template true
    runOn: govc-cli
    risk: read-only
  - route: It does not exist
    text: Import the OVA of this Kubernetes version under that name, into a folder given by its full path.
    command: >-
      govc import.ova -name {{objectName}} -folder {{folder}} -ds {{datastore}} -pool {{resourcePool}} {{ovaFile}}
    runOn: govc-cli
    risk: changes
  - route: It does not exist
    text: Make it a template, without ever powering it on.
    command: govc vm.markastemplate {{folder}}/{{objectName}}
    runOn: govc-cli
    risk: changes
  - use: capv-find-object
    values: { setting: template }
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/template/template.go; vmware-tanzu/tanzu-framework
  tkg/vc/helpers.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: unable to find
        template by name \"node-1.31\": vm 'node-1.31' not found" VSphereVM="north/fjord-a1"
      expect: { path: node-1.31 }
    - text: 'Error: unable to find VM Template associated with TanzuKubernetesRelease v1.27.5'
  ignores:
    - find template by name
    - 'unable to find template by name "node-1.31": path ''node-1.31'' resolves to multiple vms'
