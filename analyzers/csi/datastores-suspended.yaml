format: 1
id: csi/datastores-suspended
title: Every datastore for the volume is marked as suspended
severity: error
confidence: confirmed
match:
  - all: [No datastores are available after filtering suspended datastores]
explains: [kubernetes/claim-pending, kubernetes/volume-provisioning-failing, csi/storage-task-failed]
subject: The cluster's datastores
cause: >-
  The driver creates no volume on a datastore that has the custom attribute value cns.vmware.com/datastoreSuspended, and
  every one that it could use has it. CNS Manager sets it before volumes are moved off a datastore, and it stays until
  it is removed.
steps:
  - use: vsphere-csi-log
    expect: Lines with "as it is suspended" name the datastores.
  - text: Resume volume provisioning on one of them in CNS Manager, or give the class another datastore.
    runOn: vsphere-client
    risk: changes
    byHand: only vSphere's administrator knows whether it is being retired.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/vsphere/utils.go
examples:
  matches:
    - text: 'failed to create volume. Error: No datastores are available after filtering suspended datastores'
  ignores:
    - 'Filtered list of datastores after removing suspended ones are: [ds-1]'
