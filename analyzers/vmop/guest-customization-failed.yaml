format: 1
id: vmop/guest-customization-failed
title: Guest customization of {{vm|or:a VM}} failed
severity: error
confidence: confirmed
match:
  - any: [GuestCustomizationFailed]
explains: [$machine-symptoms, capv/vm-has-no-address]
subject: VM {{vm|or:of unknown name}}
cause: >-
  VMware Tools could not apply the host name and network settings inside the guest, so the VM may have no working
  network. The guest's log has the reason. Common ones are an image without a suitable VMware Tools, cloud-init or Perl,
  and wrong bootstrap data.
steps:
  - use: vmop-vm-conditions
  - text: Read the customization log.
    command: tail -n 80 /var/log/vmware-imc/toolsDeployPkg.log
    runOn: new-vm
    risk: read-only
  - text: >-
      Copy all data off the VM. Correct the image or the bootstrap data, and create the VM again, which erases its
      disks. For a node of a cluster, correct the Cluster instead and let it replace the VM.
    risk: destructive
    byHand: the image and the bootstrap data are your own.
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator api/v1alpha2/virtualmachine_types.go (v1.8.6)
examples:
  matches:
    - text: 'GuestCustomizationFailed: An error occurred while customizing the guest'
  ignores:
    - GuestCustomizationPending
