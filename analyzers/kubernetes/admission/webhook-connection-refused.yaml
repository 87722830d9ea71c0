format: 1
id: kubernetes/webhook-connection-refused
title: >-
  The server of {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} is not running
  or not listening: connections are refused
severity: error
confidence: likely
priority: -5
match:
  - all: [failed calling, webhook]
    any: [$error-refused]
    unless: [proxyconnect]
    capture: [$webhook-and-service]
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    any: [$error-refused]
    unless: [proxyconnect]
    capture: [$webhook-and-service]
  - any: [$error-refused]
    unless: [failing open, proxyconnect, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - all: failed to call webhook
    any: [$error-refused]
    unless: [failing open, proxyconnect, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      unless: failed calling
    capture: [$webhook-and-service]
key: [webhook]
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  The API server's connection to {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}}
  is refused, so the requests that it covers fail. Its service{{#service}}, {{service}},{{/service}} has no ready pod,
  as happens briefly after an install and permanently when the pod crashes, or its targetPort is not the port on which
  the pod listens.
steps:
  - use: service-pods
  - text: Compare the service's target port with the pod's.
    command: kubectl describe service -n {{serviceNamespace}} {{service}}
    risk: read-only
  - route: Its pod is not ready
    text: Wait for a pod that is starting, and otherwise repair it.
    risk: changes
    byHand: the fix depends on the pod's state.
  - route: The target port is wrong
    use: set-target-port
  - use: check-webhook-answers
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - {
      title: Dynamic admission control,
      url: 'https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/',
    }
examples:
  matches:
    - text: >-
        Error from server (InternalError): Internal error occurred: failed calling webhook "check.mesh.example.net":
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": dial tcp 10.96.4.7:443:
        connect: connection refused
      expect:
        service: mesh-hook
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": dial tcp 10.96.4.9:443: connect: connection refused
  ignores: ['Get "https://10.96.0.1:443/api": dial tcp 10.96.0.1:443: connect: connection refused']
