format: 1
id: csi/nodes-not-discovered
title: The CSI driver cannot match the nodes to VMs in vCenter
severity: error
confidence: likely
match:
  - any: [Empty List of Node VMs]
  - any:
      - failed to register node
      - failed to discover VM with uuid
      - Couldn't find VM instance with nodeUUID
    pattern: wasn't found|failed to discover
explains: [$vcenter-wrappers, csi/driver-not-starting, csi/no-shared-datastore]
subject: The vSphere CSI driver
cause: >-
  The controller finds each node's VM by its UUID, and found none for some or all of them. For that the CSI node pods
  must have registered (older drivers use the provider ID), the VMs must be in the datacenters of csi-vsphere.conf, and
  the account must see them.
steps:
  - text: List the nodes with their VMs' UUIDs.
    command: |-
      kubectl get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID,UUID:.status.nodeInfo.systemUUID
    risk: read-only
  - text: Check that each node has registered the driver.
    command: kubectl get csinodes
    risk: read-only
  - text: Fix the cloud provider or node pods, the datacenters, or the account's permissions.
    risk: changes
    byHand: the message does not show which of them is the cause.
  - use: restart-vsphere-csi
  - use: check-claims
source: >-
  kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/node/nodes.go, pkg/common/cns-lib/node/manager.go
examples:
  matches:
    - text: >-
        failed to get shared datastores in kubernetes cluster. Error: Empty List of Node VMs received from nodeManager
  ignores: [Successfully registered node]
