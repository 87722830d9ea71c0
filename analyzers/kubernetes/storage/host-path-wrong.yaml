format: 1
id: kubernetes/host-path-wrong
title: Host path {{path|or:of a volume}} is missing or of the wrong type{{#node}} on {{node}}{{/node}}
severity: error
confidence: confirmed
match:
  - any: [hostPath type check failed]
    capture: 'failed: (?<path>/\S*) is not a (?<type>socket file|character device|block device|directory|file)'
  - all: [MountVolume.NewMounter initialization failed, does not exist]
    capture: path \\?"(?<path>/[^"\\]*)
key: [path]
lookUp:
  hostVolume: >-
    only(self.spec.volumes.filter(v, v.?hostPath.?path.orValue('') == values.path && values.type == 'directory').map(v,
    v.name))
  podSpec: >-
    '{"volumes":[{"name":"' + values.hostVolume + '","hostPath":{"type":"DirectoryOrCreate"}}]}'
subject: Host path {{path|or:of a volume}}
cause: >-
  A hostPath or local volume expects {{path|or:a path}} to exist on the node{{#type}} as a {{type}}{{/type}}, and it is
  missing or is something else. The pod was scheduled to a node that was not prepared for it, a disk is not mounted
  there, or the manifest assumes another runtime or distribution, such as a Docker socket on a containerd node.
steps:
  - notOn: [talos]
    text: See what is at that path, and whether a disk that belongs there is unmounted.
    command: lsblk -f; ls -ld {{path}}
    runOn: node
    risk: read-only
    expect: >-
      If a disk belongs there, mount it. An empty folder in its place would start the application without its data.
  - route: The folder may start empty
    if: podSpec
    use: patch-pod-template
    text: >-
      Give the hostPath volume the type DirectoryOrCreate, so that the kubelet creates the folder on any node.
  - route: The pod is wrong
    use: change-pod-template
    text: Correct the path or its type, or restrict the pod to nodes that have the path.
  - route: The node is wrong
    text: Mount the disk, or provide the path, on the node and in what builds it.
    runOn: platform
    risk: changes
    byHand: the bundle does not show what belongs there.
  - use: await-workload
source: Kubernetes 1.34.3 kubelet
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : hostPath
        type check failed: /var/run/docker.sock is not a socket file
      expect:
        p: /var/run/docker.sock
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.NewMounter initialization failed for volume
        "ledger-pv" : path "/mnt/disk1" does not exist
      expect:
        p: /mnt/disk1
  ignores:
    - 'Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : configmap
      "ledger-conf" not found'
