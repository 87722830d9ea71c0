format: 1
id: kubernetes/orphaned-pod-volumes
title: The kubelet cannot clean up the volumes of a deleted pod{{#node}} on {{node}}{{/node}}
severity: warning
confidence: confirmed
match:
  - all: [orphaned pod]
    any:
      - volume paths are still present on disk
      - failed to rmdir() volume
      - error occurred during reading volume dir
      - volume subpaths are still present on disk
      - error not a directory occurred when trying to remove
    capture: (?i)orphaned pod \\?"(?<uid>[0-9a-f-]{36})
about: none
subject: Node {{node|or:that reports it}}
cause: >-
  A pod is gone but its folder under /var/lib/kubelet/pods still contains volume files or mounts, usually after a hard
  restart of the node. The kubelet will not delete what might be data, and logs this every two seconds. Running pods are
  not affected.
steps:
  - notOn: [talos, supervisor, tkgi, microk8s]
    text: See what is left.
    command: find /var/lib/kubelet/pods/{{uid}}/volumes -xdev -maxdepth 4 -ls
    runOn: node
    risk: read-only
    expect: >-
      Empty folders and vol_data.json. Anything else may be data that was written while the volume was not mounted.
  - notOn: [talos, supervisor, tkgi, microk8s]
    text: >-
      Move the folder aside, and keep it. The command refuses while anything is mounted beneath it. Never use rm -r
      here: it follows mounts into real data.
    command: >-
      mounts=$(cat /proc/mounts) && ! printf %s "$mounts" | grep -F {{uid}} && mkdir -p /var/lib/kubelet/orphaned && mv
      /var/lib/kubelet/pods/{{uid}} /var/lib/kubelet/orphaned/
    runOn: node
    risk: changes
  - notOn: [talos, supervisor, tkgi, microk8s]
    text: Check that it is gone. The kubelet may then name the next such pod.
    command: test ! -e /var/lib/kubelet/pods/{{uid}}
    runOn: node
    risk: read-only
  - onlyOn: [talos, tkgi, microk8s]
    text: >-
      If nothing is mounted beneath it, move the pod's folder out of the kubelet's pods folder, and keep it. Never use
      rm -r here: it follows mounts into real data.
    runOn: platform
    risk: changes
    byHand: this platform keeps that folder elsewhere, or has no shell.
  - onlyOn: [supervisor]
    use: ask-supervisor-support
source: >-
  Kubernetes 1.17.5 and 1.34.3 kubelet. Unverified: "error not a directory occurred when trying to remove"
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200     812 kubelet_volumes.go:154] Orphaned pod "0a1b2c3d-1111-2222-3333-444455556666"
        found, but volume paths are still present on disk : There were a total of 1 errors similar to this.
  ignores:
    - I0304 09:12:01.100200     812 kubelet_volumes.go:163] "Cleaned up orphaned pod volumes dir" podUID="0a1b2c3d"
