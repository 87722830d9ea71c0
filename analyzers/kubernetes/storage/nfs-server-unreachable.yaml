format: 1
id: kubernetes/nfs-server-unreachable
title: NFS server {{server|or:of the volume}} cannot be reached
severity: error
confidence: confirmed
match:
  - all: [mount.nfs]
    any: [$unreachable, Failed to resolve server]
    capture: resolve server (?<server>[\w.-]+)
    near:
      before: 6
      after: 2
      capture: [$nfs-share, $volume-name]
  - all: [not responding, 'nfs: server']
    pattern: 'nfs: server (?<server>[\w.:-]+) not responding'
key: [server]
clearedBy:
  - all: ['nfs: server']
    pattern: 'nfs: server (?<server>[\w.:-]+) OK'
explains: [kubernetes/volume-mount-failing, kubernetes/dns-lookup-failing]
subject: NFS server {{server|or:of the volume}}
cause: >-
  The node gets no answer from the NFS server{{#server}} {{server}}{{/server}}, so mounts fail or hang. The server is
  down, a firewall or route blocks port 2049 (and 111 and mountd for NFSv3), or its name does not resolve. The node
  itself mounts, so a Service name from the cluster's DNS does not work here.
steps:
  - text: Check that the node resolves it.
    command: getent ahosts {{server}}
    runOn: node-shell
    risk: read-only
  - text: Check that the port answers.
    command: nc -vz -w 5 {{server}} 2049
    runOn: node-shell
    risk: read-only
  - route: A Linux NFS server is stopped
    text: Start it, now and at each boot. First see that the exported disks are mounted.
    command: systemctl enable --now nfs-server
    runOn: storage
    risk: changes
  - route: Another cause
    text: >-
      Start the server, allow traffic to it from every node, or give the volume an address that nodes can resolve.
    runOn: storage
    risk: changes
    byHand: the server and the network are outside the cluster.
  - use: await-pod-started
source: 'nfs-utils 2.6.2 mount.nfs. Unverified: "nfs: server … not responding"'
examples:
  matches:
    - text: |
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : mount failed: exit status 32
        Mounting command: mount
        Mounting arguments: -t nfs filer.example.net:/export/ledger /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv
        Output: mount.nfs: Connection timed out
      expect:
        s: filer.example.net
    - text: 'Mar  4 09:12:01 worker-3 kernel: nfs: server 192.0.2.40 not responding, still trying'
  ignores: ['Mar  4 09:12:01 worker-3 kernel: nfs: server 192.0.2.40 OK']
