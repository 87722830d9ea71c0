format: 1
id: etcd/request-too-large
title: An object is too large for etcd to store
severity: error
confidence: confirmed
match:
  - any: ['etcdserver: request is too large']
ask: [manifestFile]
subject: An oversized object
cause: >-
  A write is over the size limit of etcd (1.5 MiB by default), so the object is not saved. Large files in a ConfigMap
  or Secret, a big Helm release, or a status that keeps growing are the usual reasons.
steps:
  - text: Split the object, or move its large data to a volume or an image.
    runOn: source
    risk: changes
    byHand: only its author knows what can be removed.
  - text: Check that it is under 1 MiB.
    command: test "$(wc -c < {{manifestFile}})" -lt 1048576
    runOn: same-place
    risk: read-only
source: etcd-io/etcd api/v3rpc/rpctypes/error.go
examples:
  matches:
    - text: 'Error from server: error when creating "rules.yaml": etcdserver: request is too large'
  ignores: [HTTP 413 from the upload service]
