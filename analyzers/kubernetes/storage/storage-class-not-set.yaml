format: 1
id: kubernetes/storage-class-not-set
title: >-
  {{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} has no storage class, and no free volume matches it
severity: error
confidence: confirmed
match:
  - any: [no storage class is set]
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
lookUp:
  defaultClass: only(resources('StorageClass').map(c, c.metadata.name))
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  The claim names no storage class and was given no default one, so nothing provisions a volume for it, and no existing
  PersistentVolume without a class fits its size and access mode. Clusters built with kubeadm have no default
  StorageClass until one is installed. A claim with storageClassName "" asks for a volume created by hand, and never
  gets the default.
steps:
  - text: See whether there is a class, and whether one is marked (default).
    command: kubectl get storageclass
    risk: read-only
    expect: With none, install a storage driver first, or create a volume by hand.
  - text: See whether a volume was meant for it.
    command: kubectl get pv
    risk: read-only
    expect: It must be Available, have no class, be as large as the request and offer its access mode.
  - route: Use a default class
    use: mark-default-class
  - route: Use a volume created by hand
    text: Create a PersistentVolume with no class, and with the size and access mode that the claim asks for.
    risk: changes
    byHand: the bundle does not show what storage is free.
  - use: await-claim-bound
source: Kubernetes 1.34.3 kube-controller-manager
references:
  - {
      title: Change the default StorageClass,
      url: 'https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/',
    }
examples:
  matches:
    - text: >-
        Normal  FailedBinding  3s (x6 over 70s)  persistentvolume-controller  no persistent volumes available for this
        claim and no storage class is set
  ignores:
    - Normal  WaitForFirstConsumer  3s  persistentvolume-controller  waiting for first consumer to be created before
      binding
