format: 1
id: bosh/disk-migration-failed
title: The persistent disk of {{instance|or:an instance}} cannot be migrated to its new size or type
severity: error
confidence: confirmed
match:
  - any: [Remounting persistent disk as readonly]
    set: { busy: yes }
    unless: [no space left]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - any:
      - Copying files from old disk to new disk
      - Remounting new disk on original mountpoint
      - Unmounting old persistent disk
    unless: [no space left]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
explains: [bosh/persistent-disk-busy, bosh/disk-mount-failed]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  To resize a persistent disk, the agent remounts /var/vcap/store read-only, copies it to the new disk and swaps the
  mounts. {{#busy}}The remount failed, usually because the disk is busy or still mounted elsewhere: a process kept
  running after its job, or a container or bind mount uses it.{{/busy}}{{^busy}}The copy or the swap failed. Common
  reasons: the new disk is too small, a file cannot be read, or a mount is still in use.{{/busy}} The data is still on
  the old disk.
steps:
  - use: bosh-release-store
    text: Back up the data on the old disk with the product's own tool before you continue.
  - use: bosh-run-again
    text: >-
      Make sure that the new disk is large enough for the data. If the VM type changes too, deploy that separately from
      the disk.
source: cloudfoundry/bosh-agent platform/linux_platform.go; https://github.com/cloudfoundry/bosh/issues/2433
examples:
  matches:
    - text: >-
        Error: Action Failed get_task: Task 5e result: Migrating persistent disk: Remounting persistent disk as
        readonly: Unmounting /var/vcap/store: exit status 32
    - text: 'Migrating persistent disk: Copying files from old disk to new disk: exit status 2'
  ignores: [Migrating persistent disk]
