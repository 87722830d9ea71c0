format: 1
id: vsphere/device-invalid
title: vSphere rejects the configuration of a virtual device
severity: error
confidence: likely
match:
  - any:
      - Invalid configuration for device
      - InvalidDeviceSpec
      - Incompatible device backing specified for device
    unless: [detach cns volume]
fallback: true
explains: [$vcenter-wrappers]
ask: [vm]
subject: vSphere
cause: >-
  A device in the request does not match the VM or its host, such as a network adapter on a port group that the host
  lacks or that has no free port, a disk whose file or controller slot is wrong, or a CD-ROM image that is gone. The
  number counts the changes in the request, from 0.
steps:
  - use: vcenter-tasks
  - text: List the devices of the VM or template, with disk sizes.
    command: govc device.info -vm {{vm}}
    risk: read-only
  - text: Correct the network, disk or image that the device refers to.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
  - use: repeat-vcenter-task
source: >-
  vmware/govmomi govc/test/vm.bats, simulator/virtual_machine.go. Unverified: "Incompatible device backing specified for
  device"
examples:
  matches:
    - text: "ServerFaultCode: Invalid configuration for device '0'."
  ignores: [Configuration for device 0 saved]
