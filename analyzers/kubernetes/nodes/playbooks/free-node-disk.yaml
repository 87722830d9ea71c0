about: Finds what fills a node's disk, and says how to make room.
optional: [node, mountPoint]
runOn: node-shell
risk: read-only
steps:
  - text: Find the file system that is out of space or inodes.
    command: df --output=target,size,pcent,ipcent -x overlay
    expect: One is at or near 100% in either column.
  - text: See what fills it.
    command: du -xh -d 2 {{mountPoint}} | sort -h | tail -n 20
  - text: If the journal is among the largest, copy what you need from it, and delete what is older than three days.
    command: journalctl --vacuum-time=3d
    risk: destructive
    notOn: [supervisor, tkgi, talos]
  - text:
      Remove what else is not needed, such as old logs, or enlarge the disk. Do not delete files by hand under the data
      folders of containerd, the kubelet or etcd. At an air-gapped site, prune images only if the local registry has
      them.
    risk: destructive
    byHand: only you can decide what may be deleted.
    notOn: [supervisor]
  - {
      use: change-node-setting,
      onlyOn: [cluster-api, supervisor, tkgi, managed],
      text: The permanent fix is a larger disk.,
    }
