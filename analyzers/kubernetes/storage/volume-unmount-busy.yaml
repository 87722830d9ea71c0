format: 1
id: kubernetes/volume-unmount-busy
title: A volume cannot be unmounted because its mount point is still in use
severity: error
confidence: confirmed
match:
  - any: [target is busy, device is busy, device or resource busy]
    pattern: (?i)umount|unmount|TearDown|remove|unlinkat
    near:
      any:
        - /kubelet/pods/
        - /kubelet/plugins/
        - UnmountVolume
        - UnmountDevice
        - NodeUnpublishVolume
        - NodeUnstageVolume
      before: 2
      after: 0
    unless: [cgroup]
    capture: ['(?<path>/var/lib/kubelet/(?:pods|plugins)/[^\s:"\\]+)']
  - all: is still mounted by other references
    capture: ['(?<path>/var/lib/kubelet/(?:pods|plugins)/[^\s:"\\]+)']
explains:
  - kubernetes/pod-stuck-terminating
  - kubernetes/volume-multi-attach
  - kubernetes/volume-unmount-failing
  - kubernetes/orphaned-pod-volumes
defaults:
  node: [object.node, origin.node]
subject: Node {{node|or:that ran the pod}}
cause: >-
  The kernel refuses to unmount the volume because it is busy: a process still has files open in it, or it is mounted a
  second time below or elsewhere (a subPath, or an agent that mounts /var/lib/kubelet). Until it is released the pod
  stays Terminating and the volume cannot move to another node.
steps:
  - notOn: [talos]
    text: See which processes use the mount point, and what is mounted below it.
    command: fuser -vmM {{path}}; findmnt -R {{path}}
    runOn: node
    risk: read-only
  - route: Stop what uses it
    text: >-
      Stop the process or agent that uses it; the kubelet retries automatically. Do not delete the directory: while it
      is mounted, that deletes the data on the volume.
    runOn: node
    risk: disruptive
    byHand: only a person can confirm that it may stop.
  - route: Nothing can be stopped
    use: drain-node
    expect: It times out on the pod that is stuck; continue once the others have left.
  - route: Nothing can be stopped
    use: reboot-node
  - route: Nothing can be stopped
    use: uncordon-node
  - text: Check that it is no longer mounted.
    command: mounts=$(cat /proc/1/mounts) && ! printf %s "$mounts" | grep -F {{path}}
    runOn: node-shell
    risk: read-only
source: >-
  kubelet 1.17 and 1.34 ("is still mounted by other references"); util-linux umount, as quoted in
  https://github.com/dell/csm/issues/146
examples:
  matches:
    - text: >-
        umount: /var/lib/kubelet/pods/0a1b2c3d-1111-2222-3333-444455556666/volumes/kubernetes.io~csi/pv-7/mount:
        target is busy.
      expect:
        path: pv-7/mount
    - text: >-
        GetDeviceMountRefs check failed for volume "pv-7" on node "w1" : the device mount path
        "/var/lib/kubelet/plugins/kubernetes.io/csi/pv/pv-7/globalmount" is still mounted by other references
  ignores: ['umount: /mnt/usb: target is busy.']
