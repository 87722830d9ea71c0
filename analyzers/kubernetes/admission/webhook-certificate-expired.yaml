format: 1
id: kubernetes/webhook-certificate-expired
title: >-
  The certificate of {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} has
  expired or is not yet valid
severity: error
confidence: confirmed
priority: -5
match:
  - all: [failed calling, webhook, certificate has expired or is not yet valid]
    capture:
      - $webhook-and-service
      - is after (?<expiry>[\dTZ:-]+)
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook, certificate has expired or is not yet valid]
    capture:
      - $webhook-and-service
      - is after (?<expiry>[\dTZ:-]+)
  - all: [certificate has expired or is not yet valid]
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture:
        - $webhook-and-service
        - is after (?<expiry>[\dTZ:-]+)
  - all: [certificate has expired or is not yet valid, failed to call webhook]
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      unless: failed calling
    capture:
      - $webhook-and-service
      - is after (?<expiry>[\dTZ:-]+)
key: [service]
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  The API server rejects the serving certificate of {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an
  admission webhook{{/webhook}}{{#expiry}}, which expired at {{expiry}}{{/expiry}}, so the requests that it covers
  fail. Either it was never renewed, or its Secret was renewed and the pod still serves the old one. A certificate
  that is not yet valid points to a wrong clock.
steps:
  - text: If cert-manager issues it, see whether it was renewed.
    command: kubectl get certificates.cert-manager.io -n {{serviceNamespace}} -o
      'custom-columns=NAME:.metadata.name,SECRET:.spec.secretName,EXPIRES:.status.notAfter'
    risk: read-only
  - text: >-
      If it was not, renew it with the tool that issued it: repair cert-manager, or run the product's certificate job
      again.
    risk: changes
    byHand: each product issues its own.
  - use: restart-webhook
  - use: check-admitted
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
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": x509: certificate has expired
        or is not yet valid: current time 2026-03-02T10:00:00Z is after 2026-03-01T09:00:00Z
      expect:
        expiry: '2026-03-01T09:00:00Z'
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": x509: certificate has expired or is not yet valid
  ignores: ['Unable to connect to the server: x509: certificate has expired or is not yet valid']
