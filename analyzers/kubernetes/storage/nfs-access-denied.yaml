format: 1
id: kubernetes/nfs-access-denied
title: NFS server {{server|or:of the volume}} refuses the mount
severity: error
confidence: confirmed
match:
  - any: [access denied by server]
    capture: [$nfs-share]
    near:
      before: 6
      after: 2
      capture: [$nfs-share, $volume-name]
  - all: [mount.nfs, Operation not permitted]
    near:
      before: 6
      after: 2
      capture: [$nfs-share, $volume-name]
    confidence: likely
key: [server]
explains: [kubernetes/volume-mount-failing]
ask: [exportedFolder, nodeSubnet, exportOptions]
subject: NFS server {{server|or:of the volume}}
cause: >-
  The NFS server denies this node access to {{share|or:the export}}. The export's client list does not cover the address
  that the node comes from (new or rebuilt nodes, or NAT), the path is not exported, or the export requires a privileged
  source port or another security flavour.
steps:
  - use: show-nfs-exports
  - text: List the nodes' addresses.
    command: kubectl get nodes -o wide
    risk: read-only
  - route: The server runs Linux
    text: >-
      Export the folder to the nodes' subnet, with the options of its other clients, such as rw,sync. Do not open it to
      everyone.
    command: >-
      test -d {{exportedFolder}} && mkdir -p /etc/exports.d && echo {{exportedFolder}}
      {{nodeSubnet}}'('{{exportOptions}}')' >> /etc/exports.d/kubernetes.exports && exportfs -ra
    runOn: storage
    risk: changes
    expect: With NFSv4 the folder on the server may have a longer path than the share.
  - route: Another server
    text: >-
      Add the nodes' subnet to the export on {{server|or:the server}} and reload the exports. Do not open it to
      everyone.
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
        Output: mount.nfs: access denied by server while mounting filer.example.net:/export/ledger
      expect:
        s: filer.example.net
  ignores:
    - >
      Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : mount failed:
      exit status 32

      Mounting command: mount

      Mounting arguments: -t nfs filer.example.net:/export/ledger
      /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv

      Output: mount.nfs: Connection timed out
