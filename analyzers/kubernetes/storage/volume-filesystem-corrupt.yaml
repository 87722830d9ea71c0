format: 1
id: kubernetes/volume-filesystem-corrupt
title: >-
  The filesystem on {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} is damaged or unreadable
severity: critical
confidence: likely
match:
  - any: [but could not correct them]
    pattern: fsck
    capture:
      - (?:on device|superblock on) (?<device>/dev/[\w./-]*\w)
      - $volume-name
    near:
      capture:
        - (?:on device|superblock on) (?<device>/dev/[\w./-]*\w)
        - $volume-name
    confidence: confirmed
  - any: [RUN fsck MANUALLY, Structure needs cleaning, can't read superblock]
    near:
      any: [MountVolume, kubernetes.io~, /globalmount]
      before: 6
      capture:
        - (?:on device|superblock on) (?<device>/dev/[\w./-]*\w)
        - $volume-name
  - all: [bad superblock on /dev/]
    near:
      any: [MountVolume, kubernetes.io~, /globalmount]
      before: 6
      capture:
        - (?:on device|superblock on) (?<device>/dev/[\w./-]*\w)
        - $volume-name
    confidence: possible
explains: [kubernetes/volume-mount-failing]
ask: [checkedDevice]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The filesystem of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}{{#device}}
  ({{device}}){{/device}} fails its check or cannot be read, so it is not mounted. Corruption follows a storage outage,
  a power loss, or two nodes writing at once. "bad superblock" alone can also be a wrong fsType or mount option, or a
  cloned XFS volume with a duplicate UUID. A repair can discard files, so copy the volume first.
steps:
  - use: kernel-log
    values: { words: 'ext4|xfs|I/O error' }
    expect: With I/O errors, fix the storage or the path to it first, and do not repair the filesystem yet.
  - text: Take a snapshot or block copy of the volume, and check that it completed.
    runOn: storage
    risk: changes
    byHand: each storage system has its own console.
  - text: >-
      Stop the workload, which is down until the end, and attach the volume to one node without mounting it. Device
      names change when a disk is attached again.
    runOn: storage
    risk: disruptive
    byHand: each storage system attaches disks in its own way.
  - text: Identify the disk by serial and size.
    command: lsblk -o NAME,SERIAL,SIZE,FSTYPE,MOUNTPOINT
    runOn: node-shell
    risk: read-only
    expect: It has no mount point.
  - route: ext4
    text: See what a repair would do.
    command: e2fsck -fn {{checkedDevice}}
    runOn: node-shell
    risk: read-only
  - route: ext4
    text: Once you have the copy, repair it. Damaged files may be truncated or moved to lost+found.
    command: e2fsck -f {{checkedDevice}}
    runOn: node-shell
    risk: destructive
  - route: XFS
    text: See what a repair would do.
    command: xfs_repair -n {{checkedDevice}}
    runOn: node-shell
    risk: read-only
  - route: XFS
    text: >-
      Once you have the copy, repair it. Damaged files may be lost. If it asks for -L, stop and prefer a restore: -L
      discards the log.
    command: xfs_repair {{checkedDevice}}
    runOn: node-shell
    risk: destructive
  - text: Start the workload again, and ask its owner to check the data.
    risk: changes
    byHand: only its owner can check whether the data is intact.
  - use: await-workload
source: Kubernetes 1.34.3 kubelet; e2fsprogs 1.47.0 e2fsck; util-linux 2.38.1 libmount
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.MountDevice failed for volume "ledger-pv" : rpc
        error: code = Internal desc = 'fsck' found errors on device /dev/sdd but could not correct them: /dev/sdd:
        UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.
      expect:
        d: /dev/sdd
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.MountDevice failed for volume "ledger-pv" :
        mount(2) system call failed: Structure needs cleaning.
  ignores:
    - '/dev/sda1: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.'
    - I0304 09:12:01.100200       1 mount_linux.go:412] Device /dev/sdd has errors which were corrected by fsck.
