format: 1
id: vsphere/host-unavailable
title: An ESXi host is disconnected, not responding or in maintenance mode
severity: error
confidence: confirmed
match:
  - any:
      - Unable to communicate with the remote host
      - An error occurred while communicating with the remote host
      - HostNotConnected
      - vim.fault.HostCommunication
      - HostNotReachable
      - The operation is not allowed in the current state of the host
      - The operation is not allowed in the current connection state of the host
      - Failed to find a healthy host in
      - No healthy host available for transfer
explains: [$vcenter-wrappers, bosh/vsphere-power-on-failed]
ask: [hostPath]
subject: vSphere
cause: >-
  vCenter cannot perform the operation because the host that has the VM or datastore is not available to it. VMs there
  may still run, but cannot be changed, cloned or given disks.
steps:
  - text: See the state of the hosts.
    command: |-
      govc find / -type h -runtime.connectionState notResponding; govc find / -type h -runtime.connectionState disconnected; govc find / -type h -runtime.inMaintenanceMode true
    risk: read-only
  - route: It is disconnected
    text: Once its management network works, connect it again.
    command: govc host.reconnect {{hostPath}}
    risk: changes
  - route: It is in maintenance
    text: If its work is done, take it out of maintenance mode.
    command: govc host.maintenance.exit {{hostPath}}
    risk: changes
  - use: repeat-vcenter-task
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/cloud/vsphere/vm_creator.rb, cloud/vsphere/file_provider.rb;
  vmware/govmomi vim25/types (fault names). Unverified: "Unable to communicate with the remote host", "An error occurred
  while communicating with the remote host", "vim.fault.HostCommunication", "The operation is not allowed in the current
  state of the host", "The operation is not allowed in the current connection state of the host"
examples:
  matches:
    - text: 'ServerFaultCode: Unable to communicate with the remote host, since it is disconnected.'
  ignores: [Host esx-3 is connected]
