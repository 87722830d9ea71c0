format: 1
id: kubernetes/webhook-unreachable
title: >-
  The API server cannot call {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}}
severity: error
confidence: likely
symptom: true
fallback: true
match:
  - all: [failed calling, webhook]
    capture:
      - $webhook-and-service
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    capture:
      - $webhook-and-service
wraps: true
key: [webhook]
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  The API server must ask {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}}
  before it accepts certain objects, and the call fails. Every request that the webhook covers is refused until its
  server{{#service}}, behind service {{service}},{{/service}} answers properly.
steps:
  - unless: configuration
    use: list-webhooks
  - use: service-pods
  - text: Read the log of the webhook's server.
    command: kubectl logs -n {{serviceNamespace}} service/{{service}} --all-containers --tail=100
    risk: read-only
  - text: >-
      Repair the server. If the API server reaches it through a proxy, add .svc and the service range to the API
      server's NO_PROXY.
    risk: changes
    byHand: the fix depends on what its log says.
    forUnknownError: true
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
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": EOF
      expect:
        webhook: check.mesh.example.net
        logs: -n mesh service/mesh-hook
  ignores:
    - >-
      W0412 08:15:02.114923 1 dispatcher.go:210] Failed calling webhook, failing open check.mesh.example.net: failed
      calling webhook "check.mesh.example.net": EOF
