format: 1
id: bosh/vsphere-disk-in-use
title: A persistent disk cannot be attached, most likely because another VM has it
severity: error
confidence: likely
match:
  - any: [Failed to add disk scsi, Failed to add disk 'scsi]
    near: { before: 200, after: 0, capture: [$context], any: [$cpi-signs] }
    capture: [$guid]
key: [deployment, guid]
about: none
ask: [oldVm, device]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  vSphere refused to add the disk to the VM. Its file is usually still attached to, and locked by, an older VM of the
  same instance that BOSH no longer tracks.
steps:
  - use: bosh-list-instances
  - text: >-
      Find the other VM that has the instance's disk. Continue only if bosh vms does not list that VM, on any Director.
    runOn: vsphere-client
    risk: read-only
  - text: Shut down that VM, and wait until it is off. Whatever still runs on it stops.
    command: govc vm.power -s {{oldVm}}
    runOn: govc-cli
    risk: disruptive
  - text: Find the device whose file has the disk's CID.
    command: govc device.info -vm {{oldVm}} 'disk-*'
    runOn: govc-cli
    risk: read-only
  - text: Detach the disk. Without -keep its file would be deleted, as it would if you deleted the VM first.
    command: govc device.remove -vm {{oldVm}} -keep {{device}}
    runOn: govc-cli
    risk: changes
  - use: bosh-run-again
source: cloudfoundry/docs-bosh content/vsphere-cpi-errors.md
references: [{ title: Errors of the vSphere CPI, url: 'https://bosh.io/docs/vsphere-cpi-errors/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Failed to add disk scsi0:2.' in 'attach_disk' CPI method
  ignores:
    - "AttachVolume.Attach failed: Failed to add disk 'scsi0:2'."
