format: 1
id: capi/volumes-not-detached
title: '{{machine|or:A Machine}} cannot be deleted while volumes are attached to its node'
severity: error
match:
  - any: [Waiting for Node volumes to be detached, WaitingForVolumeDetach]
atLeast: { lasting: 15m }
subject: Machine {{machine|or:of unknown name}}
cause: >-
  The node is drained, but it still lists attached volumes, and Cluster API will not delete a VM with disks on it.
  Common reasons: a DaemonSet pod still uses one, or the CSI driver fails to detach it. Deleting the VM by hand can
  delete those disks with it.
steps:
  - text: List the attachments and their errors.
    command: >-
      kubectl get volumeattachments -o
      custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PV:.spec.source.persistentVolumeName,ERROR:.status.detachError.message
    runOn: workload-cluster
    risk: read-only
  - text: See which pods still run on the node.
    command: kubectl get pods -A -o wide --field-selector spec.nodeName={{node}}
    runOn: workload-cluster
    risk: read-only
  - text: Fix the detach error, or move the pod that uses the volume.
    runOn: workload-cluster
    risk: changes
    byHand: skipping the wait could delete the volumes with the VM.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api internal/controllers/machine/machine_controller.go
references:
  - {
      title: Machine deletion process,
      url: 'https://main.cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions',
    }
examples:
  matches:
    - text: Waiting for Node volumes to be detached (started at 2025-03-01T10:00:00Z)
  ignores:
    - Node volumes detached
