format: 1
id: kubernetes/provisioner-not-running
title: No provisioner{{#provisioner}} {{provisioner}}{{/provisioner}} is answering claims
severity: error
confidence: likely
match:
  - any: [waiting for a volume to be created]
    capture: external provisioner \\?["'](?<provisioner>[\w./-]+)
priority: -10
key: [provisioner]
clearedBy:
  - any: [External provisioner is provisioning volume, Successfully provisioned volume]
atLeast:
  count: 5
  lasting: 5m
unless:
  - any: [failed to provision volume]
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
ask: [driverNamespace, driverPod]
subject: Provisioner {{provisioner|or:of the storage class}}
cause: >-
  {{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} keeps waiting for the external provisioner
  {{provisioner|or:of its class}}, and no failure from that provisioner is recorded. Its controller pod is probably not
  installed or not running, cannot acquire its leader lease or read claims, or runs under another name than the storage
  class gives.
steps:
  - use: list-storage-classes
  - use: storage-driver-log
    expect: The name under which it runs equals the class's PROVISIONER.
  - text: Install the driver, or fix what its log reports.
    risk: changes
    byHand: each driver is installed in its own way.
  - use: await-claim-bound
source: Kubernetes 1.34.3 kube-controller-manager
examples:
  matches:
    - text: >-
        Normal  ExternalProvisioning  2s (x42 over 10m)  persistentvolume-controller  waiting for a volume to be
        created, either by external provisioner "example.net/nfs" or manually created by system administrator
      expect:
        p: example.net/nfs
    - text: >-
        Normal  ExternalProvisioning  2s (x42 over 10m)  persistentvolume-controller  Waiting for a volume to be
        created either by the external provisioner 'disk.example.net' or manually by the system administrator.
      expect:
        p: disk.example.net
  ignores:
    - |
      LAST SEEN   TYPE     REASON                 OBJECT                         MESSAGE
      3s          Normal   ExternalProvisioning   persistentvolumeclaim/ledger   waiting for a volume to be created, either by external provisioner "example.net/nfs" or manually created by system administrator
      2s          Normal   Provisioning           persistentvolumeclaim/ledger   External provisioner is provisioning volume for claim "books/ledger"
