format: 1
id: kubernetes/volume-expansion-refused
title: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}} cannot be resized'
severity: error
confidence: confirmed
match:
  - any:
      - only dynamically provisioned pvc can be resized
      - didn't find a plugin capable of expanding the volume
    unless: [waiting for an external controller]
    capture: persistentvolumeclaims "(?<claim>[\w.-]+)"
  - all: [spec.resources.requests.storage, field can not be less than]
    set:
      shrink: yes
    capture: PersistentVolumeClaim "(?<claim>[\w.-]+)"
defaults:
  namespace: [PersistentVolumeClaim.namespace, Pod.namespace]
lookUp:
  class: >-
    only(resources('PersistentVolumeClaim').filter(c, c.metadata.name == values.claim && c.metadata.namespace ==
    values[?'namespace'].orValue(c.metadata.namespace)).map(c, c.spec.storageClassName))
ask: [size]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  {{#shrink}}The change asks for less storage than the claim already has, and volumes cannot shrink. Often a manifest
  still has the size from before an expansion.{{/shrink}}{{^shrink}}Expansion is refused because the storage class does
  not have allowVolumeExpansion set, or the volume was created by hand and has no class that can grow it.{{/shrink}}
steps:
  - use: describe-claim
  - if: shrink
    text: Put the claim's current size in the manifest. For a smaller volume, copy the data to a new claim.
    runOn: source
    risk: changes
    byHand: a volume cannot shrink.
  - if: shrink
    use: check-manifest
  - unless: shrink
    text: >-
      If the driver supports expansion, allow it in the storage class. On VKS the Supervisor owns the classes.
    command: kubectl patch storageclass {{class}} -p '{"allowVolumeExpansion":true}'
    risk: changes
    edits: { kind: StorageClass, name: class }
  - unless: shrink
    text: Back up the volume, and request the new size again. It cannot be made smaller afterwards.
    command: >-
      kubectl patch pvc -n {{namespace}} {{claim}} -p '{"spec":{"resources":{"requests":{"storage":{{size|json}}}}}}'
    risk: changes
    edits: { kind: PersistentVolumeClaim, name: claim, namespace: namespace }
  - unless: shrink
    use: check-claim-size
source: Kubernetes 1.34.3 kube-apiserver; Kubernetes 1.17.5 kube-controller-manager
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  matches:
    - text: >-
        Error from server (Forbidden): persistentvolumeclaims "ledger" is forbidden: only dynamically provisioned pvc
        can be resized and the storageclass that provisions the pvc must support resize
      expect:
        c: ledger
    - text: >-
        The PersistentVolumeClaim "ledger" is invalid: spec.resources.requests.storage: Forbidden: field can not be
        less than previous value
      expect:
        s: cannot shrink
  ignores:
    - "Warning  ExternalExpanding  5s  volume_expand  Ignoring the PVC: didn't find a plugin capable of expanding the
      volume; waiting for an external controller to process this PVC."
