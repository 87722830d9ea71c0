format: 1
id: kubernetes/overlay-unsupported
title: The file system under the container runtime does not support overlayfs
severity: error
confidence: confirmed
match:
  - any:
      - does not support d_type
      - snapshotter cannot be enabled for
      - not supported as upperdir
explains:
  - kubernetes/runtime-down
  - kubernetes/pod-sandbox-failing
  - kubernetes/cri-plugin-disabled
  - kubernetes/node-not-ready
subject: Node {{node|or:of unknown name}}
cause: >-
  Images are unpacked with overlayfs, which does not work on this file system: XFS made with ftype=0, NFS, older ZFS, or
  another overlay, as inside a container.
steps:
  - text: See the node's file systems.
    command: findmnt -t ext4,xfs,zfs,nfs,nfs4,btrfs
    runOn: node-shell
    risk: read-only
  - use: change-node-setting
    text: The runtime's data folder must be on ext4, or XFS made with ftype=1. Moving it stops the node's containers,
      and its images must be loaded again.
  - use: check-runtime
source: 'containerd/containerd plugins/snapshots (d_type). Unverified: the k3s and kernel wordings'
examples:
  matches:
    - text: >-
        /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs does not support d_type. If the backing filesystem is
        xfs, please reformat with ftype=1
  ignores: [loading plugin "io.containerd.snapshotter.v1.overlayfs"]
