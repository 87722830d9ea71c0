format: 1
id: csi/supervisor-claim-unbound
title: >-
  The Supervisor does not provide a volume for {{#claim}}claim {{claim}}{{/claim}}{{^claim}}a claim{{/claim}}
severity: error
confidence: likely
match:
  - any: [failed to create volume on namespace, failed to create pvc with spec]
    pattern: (?i)supervisor
    capture: 'on namespace: (?<supervisorNamespace>[\w-]+)'
clearedBy:
  - any: [Successfully provisioned volume]
subject: vSphere Namespace {{supervisorNamespace|or:of the cluster}}
cause: >-
  A claim in a VKS cluster is served by a matching claim in its vSphere Namespace on the Supervisor, and that one was
  refused or did not bind. The reason is on the Supervisor. Often the storage quota is exhausted, the policy is not
  assigned to the namespace, or no compatible datastore has space.
steps:
  - text: Find that claim, whose name ends with the guest claim's UID.
    command: kubectl -n {{supervisorNamespace}} get pvc
    runOn: supervisor
    risk: read-only
  - text: Read why it fails.
    command: kubectl -n {{supervisorNamespace}} get events --field-selector involvedObject.kind=PersistentVolumeClaim
    runOn: supervisor
    risk: read-only
  - text: Check the quota.
    command: kubectl -n {{supervisorNamespace}} describe resourcequota
    runOn: supervisor
    risk: read-only
    expect: Newer Supervisors keep it in storagepolicyquota objects.
  - text: Raise the namespace's storage limit, assign the policy or free space, as the events say.
    runOn: vsphere-client
    risk: changes
    byHand: the limits of a vSphere Namespace are set in vCenter.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/wcpguest/controller.go
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = Internal desc = failed to create volume on namespace: team-a in
        supervisor cluster. Error: persistentVolumeClaim not in phase Bound within 240 seconds
      expect:
        n: team-a
  ignores:
    - 'Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
      StorageClass "fast": rpc error: code = Internal desc = context deadline exceeded'
