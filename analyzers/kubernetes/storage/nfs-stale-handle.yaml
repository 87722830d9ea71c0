format: 1
id: kubernetes/nfs-stale-handle
title: An NFS mount is stale{{#node}} on {{node}}{{/node}}
severity: error
confidence: likely
match:
  - any: [stale NFS file handle, stale file handle]
    capture: [$volume-name]
defaults:
  volume: [PersistentVolume.name]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  The node has an NFS file handle that the server no longer knows. The exported folder was removed, replaced or
  restored, or the server failed over or restarted with another fsid. The mount does not recover until it is mounted
  again.
steps:
  - text: Check that the folder still exists and is exported. Restore it first if it is gone.
    runOn: storage
    risk: read-only
  - text: >-
      Delete the pod, so that its replacement mounts it again. The application restarts. Do the same for other pods on
      the node that share the mount.
    command: >-
      kubectl -n {{namespace}} get pod {{pod}} -o 'jsonpath={.metadata.ownerReferences[*].kind}' | grep . && kubectl -n
      {{namespace}} delete pod {{pod}}
    risk: disruptive
    expect: It refuses a pod that no controller would recreate.
  - use: await-workload
source: Kubernetes 1.17.5 and 1.34.3 kube-controller-manager (Go's text for ESTALE)
examples:
  matches:
    - text: >-
        Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : stat
        /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv: stale NFS file handle
  ignores:
    - >
      Warning  FailedMount  20s (x8 over 9m)  kubelet  MountVolume.SetUp failed for volume "ledger-pv" : mount failed:
      exit status 32

      Mounting command: mount

      Mounting arguments: -t nfs filer.example.net:/export/ledger
      /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~nfs/ledger-pv

      Output: mount.nfs: Connection timed out
