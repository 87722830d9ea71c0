format: 1
id: cse/disk-blocks-vm-deletion
title: VM {{vm}} is not deleted while the named disk {{disk}} is attached
severity: error
match:
  - all: [is attached to VM (by CSI)]
    pattern: deleting VM \[(?<vm>[^\]]+)\] since named disk \[(?<disk>[^\]]+)\]
key: [vm]
atLeast: { lasting: 10m }
explains: [cse/deletion-blocked-by-vms]
subject: VM {{vm}}
cause: >-
  The provider waits for the CSI driver to detach a persistent volume before it deletes a node's VM. The driver
  has not done so, and cannot once its controller is down or the cluster's API is gone. The upgrade, scaling or
  deletion waits for this VM.
steps:
  - text: See which node Kubernetes has the volume attached to.
    command: kubectl get volumeattachments | grep -F {{disk}}
    runOn: cluster
    risk: read-only
  - text: Read the driver's errors, and fix those first.
    command: kubectl -n kube-system logs deployment/csi-vcd-controllerplugin --all-containers --tail=100
    runOn: cluster
    risk: read-only
  - text: >-
      If the driver cannot do it, power off the VM and detach the disk under Named Disks. Do not delete the disk, which
      contains the volume's data.
    runOn: cloud-director
    risk: disruptive
    byHand: you must first make sure that nothing writes to it.
  - use: capi-await-deletion
    with: { machine: vm, namespace: machineNamespace }
source: vmware/cluster-api-provider-cloud-director controllers/vcdmachine_controller.go
examples:
  matches:
    - text: |-
        E0105 02:00:07.000000       1 controller.go:329] "Reconciler error" err="error deleting VM [fjord-w1] since named disk [pvc-1a2b] is attached to VM (by CSI)"
        E0105 02:06:07.000000       1 controller.go:329] "Reconciler error" err="error deleting VM [fjord-w1] since named disk [pvc-1a2b] is attached to VM (by CSI)"
        E0105 02:12:07.000000       1 controller.go:329] "Reconciler error" err="error deleting VM [fjord-w1] since named disk [pvc-1a2b] is attached to VM (by CSI)"
      expect: { disk: pvc-1a2b }
  ignores: [Successfully detached volume pvc-1a2b from node fjord-w1]
