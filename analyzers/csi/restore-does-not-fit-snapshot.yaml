format: 1
id: csi/restore-does-not-fit-snapshot
title: A claim differs in {{what}} from the snapshot that it restores
severity: error
confidence: confirmed
match:
  - all: [size mismatch, requested volume size, source snapshot size]
    capture: 'source snapshot size:? (?<bytes>\d+)'
    set: { what: size }
  - all: [does not match the snapshot datastore URL]
    capture: 'snapshot datastore URL \\*"(?<url>[^"\\]+)'
    set: { what: datastore }
key: [what]
explains: [kubernetes/claim-pending, kubernetes/volume-provisioning-failing]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  The vSphere CSI driver restores a snapshot only into a volume of exactly its size{{#bytes}} ({{bytes}}
  bytes){{/bytes}}, on its own datastore{{#url}} ({{url}}){{/url}}. A larger claim is refused too, for example when the
  volume was expanded after the snapshot. It can be expanded once it is bound.
steps:
  - text: Read the size of each snapshot.
    command: kubectl get volumesnapshots -n {{namespace}}
    risk: read-only
  - use: create-claim-again
    text: The claim needs the snapshot's RESTORESIZE, and the class of the volume that it was taken from.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go
examples:
  matches:
    - text: >-
        rpc error: code = InvalidArgument desc = snapshot size mismatch, requested volume size: 10737418240 but source
        snapshot size: 5368709120
      expect: { bytes: '5368709120' }
  ignores:
    - layer size mismatch, requested 10
