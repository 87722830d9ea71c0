format: 1
id: csi/supervisor-attach-failed
title: >-
  The Supervisor fails to attach {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}} to the node's VM
severity: error
confidence: likely
match:
  - all: ['observed Error:', is set on the volume]
    capture:
      - on virtualmachine \\*"(?<vm>[\w.-]+)
      - 'observed Error: \\*"(?<detail>[^"\\]+)'
      - for volume "(?<volume>[\w.-]+)"
wraps: detail
fallback: true
clearedBy:
  - any: [AttachVolume.Attach succeeded]
ask: [supervisorNamespace]
subject: VirtualMachine {{vm|or:of the node}}
cause: >-
  In a VKS cluster the Supervisor attaches volumes, and it recorded an error on the node's VirtualMachine. The full
  reason is there, not in the guest cluster.
steps:
  - text: Read the VM's volume status.
    command: kubectl -n {{supervisorNamespace}} get virtualmachine {{vm}} -o jsonpath='{.status.volumes}'
    runOn: supervisor
    risk: read-only
  - text: See whether another VM has the same volume.
    command: kubectl -n {{supervisorNamespace}} get cnsnodevmattachments
    runOn: supervisor
    risk: read-only
  - text: Fix what the error and the VM's failed tasks name. Do not edit these VMs' disks by hand.
    runOn: vsphere-client
    risk: changes
    byHand: the fix depends on what the failed task reports.
    forUnknownError: true
  - use: check-attachments
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/wcpguest/controller.go
examples:
  matches:
    - text: >-
        Warning  FailedAttachVolume  20s (x8 over 9m)  attachdetach-controller  AttachVolume.Attach failed for volume
        "ledger-pv" : rpc error: code = Internal desc = observed Error: "failed to attach cns volume" is set on the
        volume "c1-77" on virtualmachine "shop-np1-x7"
      expect:
        v: shop-np1-x7
  ignores:
    - Normal  SuccessfulAttachVolume  5s  attachdetach-controller  AttachVolume.Attach succeeded for volume "ledger-pv"
