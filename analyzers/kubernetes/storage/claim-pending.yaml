format: 1
id: kubernetes/claim-pending
title: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} is not bound to a volume'
severity: error
confidence: likely
match:
  - any:
      - unbound immediate PersistentVolumeClaims
      - pod has unbound PersistentVolumeClaims
      - PersistentVolumeClaim is not bound
    capture: 'is not bound: "(?<claim>[\w.-]+)"'
  - all: [running PreBind plugin, binding volumes]
    unless: [the object has been modified]
fallback: true
symptom: true
resources:
  - kind: PersistentVolumeClaim
    failing: true
    when: >-
      self.status.phase == 'Pending' && !(age(self.metadata.?creationTimestamp.orValue('')) < 180) &&
      ('volume.kubernetes.io/selected-node' in self.metadata.?annotations.orValue({}) ||
      (!resources('StorageClass').exists(c, c.metadata.name == self.?spec.?storageClassName.orValue('') &&
      c.?volumeBindingMode.orValue('') == 'WaitForFirstConsumer') && !resources('Event').exists(e,
      e.?reason.orValue('') == 'WaitForFirstConsumer' && e.?involvedObject.?name.orValue('') == self.metadata.name)))
    cite: status.phase
explains: [kubernetes/pod-unschedulable]
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  A PersistentVolumeClaim{{#claim}}, {{claim}},{{/claim}} is Pending: no volume has been provisioned for it and none
  matches it, so no pod that uses it can be scheduled. The claim's events say why. The usual reasons are no default
  storage class, a class that does not exist, or a provisioner that is down or failing.
steps:
  - text: Find the claims that wait.
    command: kubectl get pvc -A
    risk: read-only
    expect: A Pending claim that no pod uses is normal when its class is WaitForFirstConsumer.
  - use: describe-claim
  - use: list-storage-classes
  - text: Fix what the claim's events report.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: await-claim-bound
source: >-
  Kubernetes 1.34.3 kube-scheduler. Unverified: "pod has unbound PersistentVolumeClaims", "PersistentVolumeClaim is not
  bound"
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  matches:
    - text: |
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
      expect:
        claim: ledger
    - text: >-
        Warning  FailedScheduling  30s (x12 over 14m)  default-scheduler  0/3 nodes are available: pod has unbound
        immediate PersistentVolumeClaims.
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
      volumeBindingMode: WaitForFirstConsumer
    - |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: ledger, namespace: books}
      spec: {storageClassName: fast}
      status: {phase: Bound}
    - >
      Name:          ledger

      Namespace:     books

      StorageClass:  fast

      Status:        Pending

      Volume:

      Events:
        Type    Reason                Age   From                         Message
        ----    ------                ----  ----                         -------
        Normal  WaitForFirstConsumer  5s    persistentvolume-controller  waiting for first consumer to be created before binding
