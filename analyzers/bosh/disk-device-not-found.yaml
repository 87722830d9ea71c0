format: 1
id: bosh/disk-device-not-found
title: The agent of {{instance|or:an instance}} cannot find the device of its disk
severity: error
confidence: confirmed
match:
  - any: [Timed out getting real device path, Timed out resolving device path]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Persistent disk with volume id, could not be found]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The CPI reported the disk as attached, but no matching device appeared in the guest, or the agent has no settings for
  it. Common reasons: the disk was detached or moved outside BOSH, the attachment is stuck, or the stemcell does not
  support the way this VM type presents disks.
steps:
  - use: bosh-show-disks
  - use: bosh-cloud-check
    text: If the disk exists and is not attached to this VM, reattach it, which interrupts the instance.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent infrastructure/devicepathresolver/id_device_path_resolver.go, platform/linux_platform.go,
  settings/service.go
references: [{ title: BOSH troubleshooting, url: 'https://bosh.io/docs/tips/#persistent-disk-not-found' }]
examples:
  matches:
    - text: >-
        Error 450001: Action Failed get_task: Task 5e result: Mounting persistent disk: Getting real device path: Timed
        out getting real device path for /dev/sdc
  ignores: [Getting real device path]
