format: 1
id: kubernetes/object-too-large
title: An object is too large for the API server to store
severity: error
confidence: confirmed
priority: -5
match:
  - any: ['Request entity too large: limit is']
  - all: ['Too long:', 1048576 bytes]
    capture: ['"(?<name>[\w.-]+)\\*" is invalid']
about: none
ask: [manifestOrChart]
subject: Object {{name|or:of unknown name}}
cause: >-
  A Secret or ConfigMap may contain 1 MiB, etcd accepts about 1.5 MiB in one request, and the API server 3 MiB. This
  object exceeds the size limit, so the write is refused. Helm keeps each release, with every file of its chart, in one
  Secret.
steps:
  - text: Find what makes it large.
    command: du -ak {{manifestOrChart}} | sort -rn | head
    runOn: same-place
    risk: read-only
  - text: >-
      Split the object, or move bulk data to a volume or an image. For a chart, list unneeded files in .helmignore.
      Raising etcd's limit slows the whole cluster.
    runOn: source
    risk: changes
    byHand: only you know what can be removed.
  - use: check-manifest
source: 'kubernetes/kubernetes v1.34.3 (kube-apiserver). Unverified: "1048576 bytes".'
examples:
  matches:
    - text: >-
        Error: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have
        at most 1048576 bytes
    - text: 'Error from server: Request entity too large: limit is 3145728'
  ignores: ['metadata.annotations: Too long: must have at most 262144 bytes']
