format: 1
id: csi/file-service-disabled
title: A ReadWriteMany claim needs vSAN File Service, which is not available
severity: error
confidence: confirmed
match:
  - any: [no datastores found to create file volume]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  The claim asks for ReadWriteMany or ReadOnlyMany, which the vSphere CSI driver serves only from vSAN File Service, and
  it found no datastore that has it. That needs a vSAN cluster with the service on, where the driver's account has
  Host.Config.Storage.
steps:
  - text: Read the claim and its newest events.
    command: kubectl -n {{namespace}} describe pvc {{claim}}
    risk: read-only
  - route: Several nodes must share it
    text: >-
      Enable File Service under the cluster's vSAN services and check the account's privilege, or use an NFS storage
      class.
    runOn: vsphere-client
    risk: changes
    byHand: it is a choice of the storage's and the application's owners.
  - route: One node is enough
    text: Create the claim again with ReadWriteOnce. It is Pending, so it has no data.
    risk: changes
    byHand: it is a choice of the storage's and the application's owners.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = FailedPrecondition desc = no datastores found to create file volume,
        vsan file service may be disabled
  ignores:
    - 'Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
      StorageClass "fast": rpc error: code = Internal desc = context deadline exceeded'
