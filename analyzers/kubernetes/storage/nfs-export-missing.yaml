format: 1
id: kubernetes/nfs-export-missing
title: NFS server {{server|or:of the volume}} has no such path
severity: error
confidence: confirmed
match:
  - any: ['reason given by server: No such file or directory']
    capture:
      - $nfs-share
    near:
      before: 6
      after: 2
      capture: [$nfs-share, $volume-name]
key: [server]
explains: [kubernetes/volume-mount-failing]
subject: NFS server {{server|or:of the volume}}
cause: >-
  The NFS server answers, but says that {{share|or:the path of the volume}} does not exist. The folder was never
  created or was removed, or the path is written from the wrong root: with NFSv4 it is relative to the export that has
  fsid=0.
steps:
  - use: show-nfs-exports
  - text: >-
      Correct the path, or create and export the folder on {{server|or:the server}}. If it contained data before,
      restore that first: the application would start on an empty one.
    runOn: storage
    risk: changes
    byHand: each storage system has its own console.
  - use: await-pod-started
source: nfs-utils 2.6.2 mount.nfs
examples:
  matches:
    - text: |
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : mount failed: exit status 32
        Mounting command: mount
        Mounting arguments: -t nfs filer.example.net:/export/ledger /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv
        Output: mount.nfs: mounting filer.example.net:/export/ledger failed, reason given by server: No such file or directory
  ignores:
    - >
      Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : mount failed:
      exit status 32

      Mounting command: mount

      Mounting arguments: -t nfs filer.example.net:/export/ledger
      /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv

      Output: mount.nfs: Connection timed out
