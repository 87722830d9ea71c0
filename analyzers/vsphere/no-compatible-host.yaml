format: 1
id: vsphere/no-compatible-host
title: No ESXi host can run the VM
severity: error
confidence: confirmed
match:
  - any:
      - No host is compatible with the virtual machine
      - vim.fault.NoCompatibleHost
      - The virtual machine version is not compatible with the version of the host
      - Unsupported hardware family
      - DRS cannot find a host to power on
      - would violate a virtual machine affinity
      - No suitable host found by DRS
explains: [$vcenter-wrappers, bosh/vsphere-power-on-failed]
subject: vSphere
cause: >-
  vCenter has ruled out every host, and the failed task gives each host's reason. Common ones are the VM's hardware
  version, its CPU count or devices, a network or datastore that the host lacks, and an affinity rule.
steps:
  - use: vcenter-tasks
  - text: >-
      Open the failed task for each host's reason. Use a template of a hardware version that the hosts support, a
      smaller VM, or rules that the hosts can meet.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
  - use: repeat-vcenter-task
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/vm_creator.rb; public reports. Unverified:
  "The virtual machine version is not compatible with the version of the host", "Unsupported hardware family", "DRS
  cannot find a host to power on", "would violate a virtual machine affinity"
examples:
  matches:
    - text: 'Task failed: No host is compatible with the virtual machine.'
  ignores: [Host is compatible with the virtual machine]
