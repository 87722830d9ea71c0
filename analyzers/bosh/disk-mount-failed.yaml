format: 1
id: bosh/disk-mount-failed
title: The persistent disk of {{instance|or:an instance}} cannot be mounted
severity: error
confidence: confirmed
match:
  - all: ['Mounting persistent disk: ']
    any: [Mounting partition, is already mounted to, Shelling out to mount]
    unless: [real device path, Partitioning disk]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  mount failed on the persistent disk. Common reasons: its file system is damaged or not of the type in the manifest, or
  another disk is still mounted on /var/vcap/store after an interrupted migration.
steps:
  - use: bosh-show-disks
  - use: bosh-list-instances
  - text: >-
      Copy the disk before any repair (on vSphere, do not snapshot a VM that BOSH manages). Check a damaged file system
      only while it is unmounted; with two disks attached, find out which has the current data first.
    runOn: infrastructure
    risk: destructive
    byHand: a repair can discard damaged files, so a person must decide.
  - use: bosh-run-again
source: cloudfoundry/bosh-agent platform/linux_platform.go, platform/disk/linux_mounter.go
examples:
  matches:
    - text: >-
        Action Failed get_task: Task 5e result: Mounting persistent disk: Mounting partition: Shelling out to mount:
        stderr: 'mount: wrong fs type, bad option, bad superblock on /dev/sdc1'
  ignores: [Mounting persistent disk]
