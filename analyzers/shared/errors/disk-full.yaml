about: A file system has no room.
strength: exact
priority: 86
any:
  - no space left on device
  - disk quota exceeded
  - database or disk is full
  - NoDiskSpace
  - Insufficient disk space
  - not enough space on the disk
  - flood-stage watermark
  - No more space
patterns: [\bENOSPC\b]
unless: [inotify, keyring, /sys/fs/cgroup, file watchers]
target: path
title: the disk{{#path}} that contains {{path}}{{/path}} is full
meaning: A write failed because the file system or datastore has no free space or no free inodes.
steps:
  - text: See the free space and inodes.
    command: df -h && df -i
    runOn: reporting-machine
    risk: read-only
  - text: Make the disk or volume larger, or remove data that is not needed.
    runOn: reporting-machine
    risk: changes
    byHand: only you know which data may be deleted.
examples:
  - { text: "OSError: [Errno 28] No space left on device: '/data/spool/a1'", title: /data/spool/a1 is full }
