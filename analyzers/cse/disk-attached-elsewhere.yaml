format: 1
id: cse/disk-attached-elsewhere
title: The named disk{{#disk}} {{disk}}{{/disk}} is still attached to another VM in Cloud Director
severity: error
confidence: confirmed
match:
  - all: [cannot attach disk since disk is not shareable]
    capture: ['(?<disk>pvc-[0-9a-f-]{8,})']
key: [disk]
subject: Volume {{disk|or:of unknown name}}
cause: >-
  Kubernetes wants the volume on a new node, but Cloud Director has its disk on another VM, and it was not made to be
  shared. When Kubernetes lists no attachment there, it no longer tracks it, such as after a Node or VolumeAttachment
  was removed by force, and will never detach it.
steps:
  - text: See which node Kubernetes has the volume attached to.
    command: kubectl get volumeattachments | grep -F {{disk}}
    runOn: cluster
    risk: read-only
  - text: >-
      If only the new node is listed, make sure that the old VM no longer mounts the disk, or power that VM off.
      Then detach the disk under Named Disks. Detaching a mounted disk can damage its file system.
    runOn: cloud-director
    risk: destructive
    byHand: only you can confirm that the old VM has stopped writing.
  - text: Check that the volume is attached.
    command: out=$(kubectl get volumeattachments | grep -F {{disk}}) && ! printf '%s\n' "$out" | grep -w false
    runOn: cluster
    risk: read-only
source: vmware/cloud-director-named-disk-csi-driver pkg/vcdcsiclient/disks.go
examples:
  matches:
    - text: >-
        FailedAttachVolume: AttachVolume.Attach failed for volume "pvc-1a2b3c4d-0001" : rpc error: code = Unknown
        desc = cannot attach disk since disk is not shareable and [1] VMs are attached
      expect: { disk: pvc-1a2b3c4d-0001 }
  ignores: [Successfully attached volume pvc-1a2b3c4d-0001 to node fjord-w2]
