format: 1
id: kubernetes/volume-provisioning-failing
title: The provisioner fails to create a volume for {{#claim}}claim {{claim}}{{/claim}}{{^claim}}a claim{{/claim}}
severity: error
confidence: likely
match:
  - any: [failed to provision volume with StorageClass]
    capture:
      - StorageClass "(?<class>[\w.-]+)"
wraps: true
fallback: true
symptom: true
key: [class]
clearedBy:
  - any: [Successfully provisioned volume]
explains: [kubernetes/claim-pending]
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
ask: [driverNamespace, driverPod]
subject: Storage class {{class|or:of the claim}}
cause: >-
  The provisioner of storage class {{class|or:of the claim}} accepted the claim but could not create its volume, so the
  claim stays Pending.
steps:
  - use: describe-claim
  - text: See the class's provisioner and parameters.
    command: kubectl describe storageclass {{class}}
    risk: read-only
  - use: storage-driver-log
  - use: fix-storage-driver
  - use: await-claim-bound
source: Kubernetes 1.34.3 kube-controller-manager
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  20s (x8 over 9m)  persistentvolumeclaim/ledger  failed to provision volume with
        StorageClass "fast": rpc error: code = DeadlineExceeded desc = context deadline exceeded
      expect:
        class: fast
  ignores:
    - Normal  ProvisioningSucceeded  5s  persistentvolumeclaim/ledger  Successfully provisioned volume ledger-pv
