format: 1
id: kubernetes/filesystem-read-only
title: A file system{{#node}} on {{node}}{{/node}} has failed or become read-only
severity: error
confidence: confirmed
priority: 40
match:
  - any:
      - Remounting filesystem read-only
      - FilesystemIsReadOnly
      - Detected aborted journal
      - Aborting journal on device
      - Corruption of in-memory data
      - Shutting down filesystem
      - Filesystem has been shut down
    unless: [FilesystemIsNotReadOnly]
    capture: (?:EXT4-fs|XFS)[\w ]* \((?:device )?(?<device>[\w-]+)\)
  - all: read-only file system
    pattern: '(?:open|mkdir|write|chmod|remove) /var/lib/(?:kubelet|containerd|docker|etcd)/[^\s:]*: read-only file system'
    unless: [/rootfs/, /merged/, /volumes/]
    confidence: likely
explains:
  - kubernetes/node-not-ready
  - kubernetes/runtime-down
  - kubernetes/api-server-unreachable
  - kubernetes/pod-sandbox-failing
subject: File system{{#device}} on {{device}}{{/device}}{{#node}} of {{node}}{{/node}}
cause: >-
  A file system{{#device}} on {{device}}{{/device}} no longer accepts writes. The kernel does this after I/O errors or
  corruption, which on a VM usually follows a datastore outage or a full datastore. It stays that way after the storage
  returns, until it is checked and mounted again.
steps:
  - { use: kernel-log, values: { words: I/O error|EXT4-fs|XFS|read-only } }
  - text: Repair the storage under the node first.
    runOn: storage
    risk: changes
    byHand: the fault is outside the node.
  - text: Drain the node, back up or snapshot the disk, and check the file system while it is unmounted or at a reboot.
      Do not just remount it writable. Then uncordon the node.
    risk: disruptive
    byHand: a repair can lose files, and needs the console.
    notOn: $built-nodes
  - { use: replace-node, onlyOn: $built-nodes }
  - text: Check that no disk is read-only.
    command: findmnt -t ext4,xfs -O ro
    runOn: node-shell
    risk: read-only
    expect: Only mounts that are meant to be read-only.
  - use: await-node-ready
source: >-
  kubernetes/node-problem-detector config/readonly-monitor.json, config/kernel-monitor.json. Unverified: "Detected
  aborted journal", "Aborting journal on device", "Corruption of in-memory data", "Filesystem has been shut down".
examples:
  matches:
    - text: 'Mar  2 09:10:11 worker-2 kernel: EXT4-fs (sda2): Remounting filesystem read-only'
      expect:
        device: sda2
    - text: 'mkdir /var/lib/kubelet/pods/0c1f: read-only file system'
  ignores: ['open /etc/nginx/nginx.conf: read-only file system']
