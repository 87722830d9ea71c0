format: 1
id: kubernetes/volume-ownership-slow
title: Changing the ownership of a volume for fsGroup is slow
severity: warning
confidence: likely
match:
  - all: [Setting volume ownership for, is taking longer than expected]
  - all: [Setting volume ownership for, and fsGroup set]
explains: [kubernetes/volume-mount-failing]
subject: Pod {{pod|or:with an fsGroup}}
cause: >-
  The pod sets fsGroup, so the kubelet changes the group of every file on the volume at each mount. With many files
  that takes minutes or hours, and the pod waits in ContainerCreating while mounts are reported as timed out.
steps:
  - text: See the pod's settings.
    command: kubectl -n {{namespace}} get pod {{pod}} -o jsonpath='{.spec.securityContext}'
    risk: read-only
  - use: patch-pod-template
    values: { podSpec: '{"securityContext":{"fsGroupChangePolicy":"OnRootMismatch"}}' }
    text: >-
      Let the running change finish, because a restart begins it again. Then set securityContext.fsGroupChangePolicy to
      OnRootMismatch.
  - use: await-workload
source: Kubernetes 1.34.3 kubelet
examples:
  matches:
    - text: >-
        W0304 09:12:01.100200     812 volume_linux.go:49] Setting volume ownership for
        /var/lib/kubelet/pods/7c1/volumes/kubernetes.io~csi/ledger-pv/mount and fsGroup set. If the volume has a lot
        of files then setting volume ownership could be slow
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
