format: 1
id: capi/infrastructure-deleted
title: The VM or node behind {{machine|or:a Machine}} was deleted
severity: error
match:
  - any:
      - has been deleted after being ready
      - has been deleted after provisioning was completed
      - has been deleted while the Machine still exists
  - all: [Unable to find VM by BIOS UUID]
explains: [capi/node-unhealthy]
defaults:
  namespace: [Machine.namespace, Cluster.namespace]
subject: Machine {{machine|or:of unknown name}}
cause: >-
  Something other than Cluster API removed the VM, the infrastructure object or the Node of a Machine that had been
  running. Cluster API does not rebuild it in place: the Machine has to be replaced.
steps:
  - use: capi-list-machines
  - text: >-
      Confirm in the events of vCenter that the VM is gone, and was not just unregistered or restored under a new
      identity. For a control plane Machine, continue only if most etcd members are healthy. Never delete the only
      control plane Machine.
    runOn: vsphere-client
    risk: read-only
  - text: >-
      Delete the Machine, so that its owner makes a new one. Whatever is left of the VM and its local data is destroyed.
      So is any volume that is still attached to it.
    command: kubectl delete machines.cluster.x-k8s.io {{machine}} -n {{namespace}} --wait=false
    risk: destructive
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api internal/controllers/machine/machine_controller_phases.go. Unverified: "Unable to find VM
  by BIOS UUID"
examples:
  matches:
    - text: >-
        Machine infrastructure resource VSphereMachine with name "fjord-a1" has been deleted after being ready
  ignores:
    - Cluster fjord has been deleted
