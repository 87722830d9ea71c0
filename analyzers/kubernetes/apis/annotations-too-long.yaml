format: 1
id: kubernetes/annotations-too-long
title: The annotations of {{name|or:an object}} exceed 256 KiB, because of client-side apply
severity: error
confidence: confirmed
match:
  - all: ['metadata.annotations: Too long']
    capture: ['"(?<name>[\w.-]+)\\*" is invalid']
  - all: Too long
    any: [at most 262144, more than 262144]
about: none
subject: Object {{name|or:of unknown name}}
cause: >-
  kubectl apply keeps a copy of the whole object in the last-applied-configuration annotation, and annotations may
  total 262144 bytes. Large CustomResourceDefinitions and ConfigMaps are too long for that. Server-side apply keeps no
  such copy.
steps:
  - text: Try server-side apply without storing anything.
    command: kubectl apply --server-side --dry-run=server -f {{manifest}}
    risk: read-only
    expect: No conflict. If there is one, resolve it with the field's other manager first.
  - text: Apply it that way. In Argo CD, set the sync option ServerSideApply=true instead.
    command: kubectl apply --server-side -f {{manifest}}
    risk: changes
  - text: Check that the objects match the manifest.
    command: kubectl diff --server-side -f {{manifest}}
    risk: read-only
    expect: It prints nothing.
source: https://github.com/prometheus-operator/prometheus-operator/issues/4367
examples:
  matches:
    - text: >-
        The CustomResourceDefinition "topics.queue.example.net" is invalid: metadata.annotations: Too long: must have
        at most 262144 bytes
      expect:
        name: topics.queue.example.net
    - text: 'Too long: must have at most 262144 bytes'
  ignores:
    - 'The Service "web" is invalid: metadata.labels: Invalid value: must be no more than 63 characters'
