format: 1
id: kubernetes/bearer-token-invalid
title: 'The API server rejects a bearer token{{#reason}}: {{reason}}{{/reason}}'
severity: warning
confidence: possible
symptom: true
fallback: true
match:
  - all:
      - invalid bearer token
    unless:
      - x509
      - context canceled
    capture:
      - invalid bearer token, (?<reason>[^\n]{1,160})\]
about: none
subject: Bearer tokens
cause: >-
  A client sends a token that the API server does not accept{{#reason}}: {{reason}}{{/reason}}. A few of these are
  normal just after a pod is deleted. If they continue, a client has a token whose pod, Secret or service account was
  deleted or recreated, or one for another cluster or audience.
steps:
  - use: renew-client-token
  - use: check-api-log
    values: { words: 'invalid bearer token' }
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: '"Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
      expect:
        reason: invalidated
  ignores:
    - '"Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"'
