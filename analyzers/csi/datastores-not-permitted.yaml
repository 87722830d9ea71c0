format: 1
id: csi/datastores-not-permitted
title: The CSI driver's vCenter account may use none of the nodes' datastores
severity: error
confidence: confirmed
match:
  - any:
      - auth service could not find datastore for block volume provisioning
      - 'auth service: no shared datastore found for block volume provisioning'
explains: [$volume-symptoms, csi/no-shared-datastore]
ask: [datastorePath, account, role]
subject: The vSphere CSI driver's vCenter account
cause: >-
  Every few minutes the driver lists the datastores on which its account has Datastore.FileManagement and System.Read,
  and it creates volumes only there. None that the nodes share is on that list. vCenter reports no error, because the
  driver never tries.
steps:
  - text: See who has which role on a datastore that the nodes share.
    command: govc permissions.ls {{datastorePath}}
    runOn: govc-cli
    risk: read-only
  - text: Give the account a role that has Datastore.FileManagement there. It replaces the role that the account has on it now.
    command: govc permissions.set -principal {{account}} -role {{role}} {{datastorePath}}
    runOn: govc-cli
    risk: changes
  - use: check-claims
    text: The driver notices within five minutes.
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go, pkg/csi/service/common/authmanager.go
examples:
  matches:
    - text: >-
        failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = auth service could not
        find datastore for block volume provisioning
  ignores:
    - 'auth manager: datastoreMapForBlockVolumes is updated'
