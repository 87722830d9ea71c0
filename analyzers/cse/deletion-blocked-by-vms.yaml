format: 1
id: cse/deletion-blocked-by-vms
title: The cluster cannot be deleted while its vApp contains VMs
severity: error
confidence: confirmed
match:
  - any: [VMs detected in the vApp]
    capture: in the vApp \[?(?<vapp>[\w.-]+)
subject: vApp {{vapp|or:of the cluster}}
cause: >-
  Deletion stops because vApp {{vapp|or:of the cluster}} still has VMs: nodes whose own deletion failed, or VMs that
  someone else put there.
steps:
  - text: See whether Machines are still being deleted.
    command: kubectl get machines -A
    runOn: management-cluster
    risk: read-only
  - text: Open the vApp, and find out who owns each VM and whether it has named disks attached.
    runOn: cloud-director
    risk: read-only
  - text: Move VMs that are not the cluster's to another vApp, and detach named disks that contain needed data.
    runOn: cloud-director
    risk: changes
    byHand: a person must decide who owns each VM.
  - text: Delete the leftover node VMs of this cluster. Their disks are erased.
    runOn: cloud-director
    risk: destructive
    byHand: a person must decide who owns each VM.
  - text: Check that the vApp and the cluster disappear.
    runOn: cloud-director
    risk: read-only
source: vmware/cluster-api-provider-cloud-director controllers/vcdcluster_controller.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="Error occurred during cluster
        deletion; 2 VMs detected in the vApp shop" controller="vcdcluster"
      expect: { v: shop }
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
