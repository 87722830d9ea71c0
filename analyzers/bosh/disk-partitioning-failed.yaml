format: 1
id: bosh/disk-partitioning-failed
title: The agent of {{instance|or:an instance}} cannot partition, format or grow a disk
severity: error
confidence: confirmed
match:
  - any:
      - 'Partitioning disk:'
      - Partitioning ephemeral disk
      - Formatting partition with
      - 'Resizing disk partition:'
      - Failed to grow filesystem
      - 'Adjusting persistent disk partitioning:'
    pattern: Shelling out|Running command|exit status|[Ee]rror|Failed
    unless: [real device path]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  parted, sfdisk, mkfs or the resize tool failed on the disk. Common reasons: the disk is in use, has a partition table
  that the agent did not make, has a file system that needs checking, or its storage returns I/O errors.
steps:
  - use: bosh-show-disks
  - use: bosh-read-agent-log
  - text: >-
      Copy a disk that contains data (on vSphere, do not snapshot a VM that BOSH manages). Then fix what the tool
      reports; never repartition it by hand.
    runOn: infrastructure
    risk: changes
    byHand: only the tool's output shows what is wrong with the disk.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent platform/linux_platform.go, agent/bootstrap_test.go. Unverified: "Partitioning disk:",
  "Resizing disk partition:"
examples:
  matches:
    - text: >-
        Action Failed get_task: Task 5e result: Mounting persistent disk: Partitioning disk: Shelling out to sfdisk:
        exit status 1
  ignores:
    - DEBUG - Partitioning ephemeral disk `/dev/sdb' with 2 partitions
