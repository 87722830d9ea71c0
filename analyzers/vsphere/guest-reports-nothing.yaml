format: 1
id: vsphere/guest-reports-nothing
title: VMware Tools reports no host name or address for a node's VM
severity: warning
confidence: confirmed
match:
  - any:
      - VM Guest hostname is empty
      - VM GuestNicInfo is empty
      - VirtualMachine Guest property was nil
explains: [$vcenter-wrappers, $failed-tasks]
subject: The vSphere cloud provider
cause: >-
  The cloud provider takes the name and addresses of a node from VMware Tools. That is empty for a moment after boot;
  if it lasts, open-vm-tools is not running or the guest has no address, and the node stays uninitialized.
steps:
  - notOn: [talos]
    text: Check the tools.
    command: pgrep -a vmtoolsd
    runOn: node
    risk: read-only
  - use: change-node-setting
    text: Install and enable open-vm-tools, and check that the guest gets an address.
  - use: check-provider-ids
source: kubernetes/cloud-provider-vsphere pkg/cloudprovider/vsphere/nodemanager.go
examples:
  matches:
    - text: 'E0301 10:00:00.000001 1 node_controller.go:9] error syncing worker-2: VM GuestNicInfo is empty'
  ignores: [VM Guest hostname is worker-2]
