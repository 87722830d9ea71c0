format: 1
id: kubernetes/conversion-webhook-failing
title: The conversion webhook for {{kind|or:a custom resource}} fails
severity: error
confidence: confirmed
priority: -10
match:
  - all: [conversion webhook for, failed]
    capture:
      - conversion webhook for (?<group>[a-z\d.-]+)/\w+, Kind=(?<kind>\w+)
      - 'failed: (?:Post \S+ )?(?<detail>[^\n]{1,})'
      - https://(?<service>[a-z\d-]+)\.(?<serviceNamespace>[a-z\d-]+)\.svc
  # YAML output folds a long message at any space.
  - all: [conversion]
    pattern: '(?m)conversion(?: webhook(?: for(?: \S+){0,2})?)?\s*$'
    near:
      before: 0
      after: 3
      pattern: conversion\s+webhook\s+for\s+(?<group>[a-z\d.-]+)/\w+,\s+Kind=(?<kind>\w+)\s+failed
      capture:
        - (?<detail>service "[a-z\d-]+" not found)
        - https://(?<service>[a-z\d-]+)\.(?<serviceNamespace>[a-z\d-]+)\.svc
wraps: detail
key: [group]
subject: API group {{group|or:of unknown name}}
cause: >-
  The API server needs a webhook{{#service}}, service {{serviceNamespace}}/{{service}},{{/service}} to convert
  {{kind|or:these}} objects between versions, and the call fails. They cannot be read or written, and garbage collection
  and namespace deletion can get stuck too.
usually: Its controller is down or uninstalled, or the caBundle in the CustomResourceDefinition is stale.
steps:
  - use: service-pods
  - text: >-
      Repair or reinstall the controller that serves the webhook, and its certificate. Do not delete the
      CustomResourceDefinition: that deletes every object of its kind.
    risk: changes
    byHand: it is installed from its own product.
  - text: Check that the objects can be listed.
    command: kubectl get {{kind|lower}}.{{group}} -A
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        Error from server: conversion webhook for queue.example.net/v1beta1, Kind=Topic failed: Post "https://queue-hook.queue.svc:443/convert?timeout=30s":
        service "queue-hook" not found
      expect:
        check: topic.queue.example.net
    - text: |
        message: 'Failed to delete all resource types, 2 remaining: conversion webhook
          for queue.example.net/v1beta1, Kind=Topic failed: Post "https://queue-hook.queue.svc:443/convert?timeout=30s":
          service "queue-hook" not found'
      expect:
        check: topic.queue.example.net
  ignores:
    - >-
      I0412 08:15:02.114923 1 webhook.go:180] "Conversion webhook enabled" GVK="queue.example.net/v1, Kind=Topic"
