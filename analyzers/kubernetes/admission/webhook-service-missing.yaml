format: 1
id: kubernetes/webhook-service-missing
title: >-
  The service behind {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} does not
  exist
severity: error
confidence: confirmed
match:
  - all: [failed calling, webhook]
    pattern: service \\*"[a-z\d-]+\\*" not found
    capture: [$webhook-and-service]
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    pattern: service \\*"[a-z\d-]+\\*" not found
    capture: [$webhook-and-service]
  - all: [not found]
    pattern: service \\*"[a-z\d-]+\\*" not found
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - all: [not found, failed to call webhook]
    pattern: service \\*"[a-z\d-]+\\*" not found
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      unless: failed calling
    capture: [$webhook-and-service]
key: [service]
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  A webhook configuration still sends requests to service {{service}}{{#serviceNamespace}} in namespace
  {{serviceNamespace}}{{/serviceNamespace}}, which is not found, so every request that it covers is refused. Webhook
  configurations belong to no namespace, and are left behind when their product is uninstalled or its namespace
  deleted.
steps:
  - route: Its product was removed
    use: remove-webhook-configuration
  - route: Its product is still needed
    text: Install it again, which recreates the Service.
    risk: changes
    byHand: it is installed from its own chart or manifests.
  - route: Its product is still needed
    use: await-endpoints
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
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": service "mesh-hook" not found
      expect:
        service: mesh-hook
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": service "guard" not found
  ignores: ['Error from server (NotFound): services "mesh-hook" not found']
