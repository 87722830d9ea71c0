about: A device has no file system of the type that is tried.
strength: exact
priority: 83
any:
  - wrong fs type, bad option, bad superblock on /dev/
  - Bad magic number in super-block
  - NTFS signature is missing
  - doesn't seem to have a valid NTFS
  - is not a valid XFS filesystem
  - Invalid superblock magic number
patterns: ["Can't find (?:ext[234]|a valid FAT) filesystem"]
capture: ['(?<device>/dev/[\w./-]*\w)']
title: '{{device|or:the device}} has no valid file system of the type that was tried'
meaning: >-
  The device was never formatted, has another type of file system or a partition table, or its first blocks are damaged.
  Formatting it destroys all data on it.
steps:
  - text: See what the devices contain.
    command: lsblk -f
    runOn: reporting-machine
    risk: read-only
  - text: >-
      If it has a file system, mount it as that type. Format it only if it is new and never contained data; otherwise
      copy it, and repair the copy.
    runOn: storage
    risk: changes
    byHand: only you know whether it contained data.
examples:
  - text: 'e2fsck: Bad magic number in super-block while trying to open /dev/sdd'
    title: /dev/sdd has no valid file system
  - "EXT4-fs (sdd): VFS: Can't find ext4 filesystem"
