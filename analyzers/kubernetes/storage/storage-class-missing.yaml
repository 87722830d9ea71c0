format: 1
id: kubernetes/storage-class-missing
title: Storage class {{class|or:of a claim}} does not exist
severity: error
confidence: confirmed
match:
  - all: [storageclass.storage.k8s.io, not found]
    pattern: storageclass\.storage\.k8s\.io \\?"(?<class>[\w.-]+)\\?" not found
key: [class]
resources:
  - kind: PersistentVolumeClaim
    failing: true
    confidence: likely
    when: >-
      self.status.phase == 'Pending' && !(age(self.metadata.?creationTimestamp.orValue('')) < 180) &&
      self.?spec.?storageClassName.orValue('').matches('^[a-z0-9]') && size(resources('StorageClass')) > 0 &&
      !resources('StorageClass').exists(c, c.metadata.name == self.?spec.?storageClassName.orValue('')) &&
      !resources('PersistentVolume').exists(v, v.?spec.?storageClassName.orValue('') ==
      self.?spec.?storageClassName.orValue(''))
    values:
      class: self.spec.storageClassName
    cite: spec.storageClassName
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
lookUp:
  onlyClass: only(resources('StorageClass').map(c, c.metadata.name))
  change: >-
    '{"storageClassName":"' + values.onlyClass + '"}'
subject: Storage class {{class|or:of a claim}}
cause: >-
  {{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} asks for storage class {{class}}, which this cluster
  does not have, so no volume is provisioned. The name is misspelt or comes from another platform's manifest, or the
  class was never installed. On VKS a class appears only once its storage policy is assigned to the vSphere Namespace.
  If the name only pairs the claim with a volume created by hand, that volume is missing or does not match.
steps:
  - use: list-storage-classes
  - use: describe-claim
  - route: The name is wrong
    use: recreate-pending-claim
    text: >-
      Use {{#onlyClass}}class {{onlyClass}}{{/onlyClass}}{{^onlyClass}}a class that exists{{/onlyClass}}.
  - route: The class should exist
    use: provide-storage-class
  - use: await-claim-bound
source: Kubernetes 1.34.3 kube-controller-manager
examples:
  matches:
    - text: >-
        Warning  ProvisioningFailed  4s (x5 over 1m)  persistentvolume-controller  storageclass.storage.k8s.io "gp2"
        not found
      expect:
        class: gp2
    - text: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: ledger, namespace: books}
        spec: {storageClassName: gp2}
        status: {phase: Pending}
        ---
        apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: fast}
        provisioner: disk.example.net
        volumeBindingMode: Immediate
      expect:
        class: gp2
  ignores:
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger, namespace: books}
      spec: {storageClassName: fast}
      status: {phase: Pending}
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: fast}
      provisioner: disk.example.net
      volumeBindingMode: Immediate
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger, namespace: books}
      spec: {storageClassName: gp2}
      status: {phase: Pending}
    - storageclass.storage.k8s.io/gp2 created
