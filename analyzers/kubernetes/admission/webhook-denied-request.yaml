format: 1
id: kubernetes/webhook-denied-request
title: >-
  Admission {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} refuses a request
severity: error
confidence: likely
fallback: true
match:
  - all: [admission webhook, denied the request]
    # istiod tests its own webhook at each start, with a Gateway that must be refused.
    unless: [gateway must have at least one server]
    capture: &captures
      - admission webhook \\*"(?<webhook>[^"\\]+)
      - denied the request:\s*(?<detail>[^\n]+)
  - all: [Error from server, denied the request, gateway must have at least one server]
    capture: *captures
wraps: detail
key: [webhook]
subject: Webhook {{webhook|or:of unknown name}}
cause: The webhook is working, and found the submitted object invalid or not allowed.
steps:
  - unless: configuration
    use: list-webhooks
  - text: >-
      Change the object as the message asks. If the refusal is wrong, contact the owner of the webhook; removing the
      webhook would allow everything that it blocks.
    risk: changes
    byHand: the webhook refuses it on purpose.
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
        Error from server (BadRequest): admission webhook "check.mesh.example.net" denied the request: host shop.example.net
        is already defined
      expect:
        detail: already defined
  ignores:
    - >-
      Error from server (InternalError): Internal error occurred: failed calling webhook "check.mesh.example.net":
      failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": EOF
    - >-
      W0302 07:10:00.000100 1 dispatcher.go:225] rejected by webhook "validation.istio.io": admission webhook
      "validation.istio.io" denied the request: configuration is invalid: gateway must have at least one server
