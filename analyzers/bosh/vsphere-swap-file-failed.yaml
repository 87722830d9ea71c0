format: 1
id: bosh/vsphere-swap-file-failed
title: ESXi cannot power on a BOSH VM, most likely because its swap file has no space
severity: error
confidence: likely
match:
  - all: [MonitorLoop, power on failed]
    unless: [Failed to extend swap file, Could not power on VM]
    capture: [$guid]
    near:
      before: 200
      after: 0
      capture: [$context, $task-above]
      any: [CPI error, CPI method, method responded with error, vsphere_cpi, VSphereCloud]
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The host's MonitorLoop module failed while the VM was starting. Usually the datastore has too little free space for
  the swap file, which is as large as the VM's unreserved memory. The message alone does not prove that: the failed
  task in vCenter has the reason.
steps:
  - use: bosh-save-cpi-log
  - text: >-
      Read the error stack of the failed Power On task. Continue only if it says that the datastore lacks space.
    runOn: vsphere-client
    risk: read-only
  - use: bosh-free-datastore
  - use: bosh-run-again
source: https://github.com/cloudfoundry/bosh-vsphere-cpi-release/issues/108
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'Module 'MonitorLoop' power on failed.' in 'create_vm' CPI method
  ignores:
    - "Error: Unknown CPI error 'Unknown' with message 'Module 'Disk' power on failed.' in 'create_vm' CPI method"
