format: 1
id: csi/volume-not-registered
title: vCenter has no record of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: error
confidence: confirmed
match:
  - any: [is not registered as a CNS volume]
    capture: [$volume]
  - all: [failed to attach cns volume]
    any: [CnsNotRegisteredFault, The object or item referred to could not be found]
    capture: [$volume]
    confidence: likely
  - all: [Failed to retrieve datastore for vol]
    pattern: (?is)attach.*datastore for vol (?<handle>[0-9a-f-]{36})
    capture:
      - for volume "(?<volume>[\w.-]+)"
      - \b(?<volume>pvc-[0-9a-f]{8}-[0-9a-f-]{27})
    confidence: likely
  - all: [not found in QueryVolume]
    pattern: volumeID (?<handle>[\w:-]+) not found in QueryVolume
    capture: [$volume]
    confidence: likely
clearedBy:
  - any: [AttachVolume.Attach succeeded]
ask: [datastore]
subject: '{{#volume}}Volume {{volume}}{{/volume}}{{^volume}}A volume{{/volume}}'
cause: >-
  Cloud Native Storage in vCenter cannot find the disk with the ID that the PersistentVolume has, so it cannot be
  attached. The disk may still exist: records are lost when vCenter is restored, a disk is moved, or two clusters share
  a cluster-id. It may also have been deleted with a VM. Keep the claim and the volume until you know.
steps:
  - text: Read the volume ID.
    command: kubectl get pv {{volume}} -o jsonpath='{.spec.csi.volumeHandle}'
    risk: read-only
  - text: See whether the disk is on its datastore.
    command: govc disk.ls -ds {{datastore}} {{handle}}
    runOn: govc-cli
    risk: read-only
  - text: Protect the disk from deletion.
    command: kubectl patch pv {{volume}} -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'
    risk: changes
  - text: >-
      If the disk exists, copy it, check that this cluster's cluster-id is unique, and ask the vendor's support to
      register it again. If it is gone, restore from a backup.
    runOn: vsphere-client
    risk: changes
    byHand: only the vendor's support or a backup can recover it.
  - use: check-attachments
source: >-
  https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2522;
  https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2954; vmware/govmomi simulator/esxcli.go
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = failed to attach disk: failed to attach cns volume:
        "0a1b2c3d-1111-2222-3333-444455556666" to node vm: "VirtualMachine:vm-88". fault: "Volume 0a1b2c3d is not
        registered as a CNS volume". opId: "4f1"
    - text: >-
        AttachVolume.Attach failed for volume "ledger-pv" : ServerFaultCode: CNS: Failed to retrieve datastore for vol
        0a1b2c3d-1111-2222-3333-444455556666.
      expect:
        handle: 0a1b2c3d-1111-2222-3333-444455556666
    - text: >-
        AttachVolume.Attach failed for volume "ledger-pv" : rpc error: code = Internal desc = volumeID file:0a1b2c3d not
        found in QueryVolume
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
