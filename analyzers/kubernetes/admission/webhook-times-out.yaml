format: 1
id: kubernetes/webhook-times-out
title: >-
  The API server cannot reach {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}}:
  calls time out or find no route
severity: error
confidence: likely
priority: -5
match:
  - all: [failed calling, webhook]
    any: [$error-no-route, $error-no-answer, context deadline exceeded, Client.Timeout exceeded]
    unless: [proxyconnect]
    capture: [$webhook-and-service]
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    any: [$error-no-route, $error-no-answer, context deadline exceeded, Client.Timeout exceeded]
    unless: [proxyconnect]
    capture: [$webhook-and-service]
  - any: [$error-no-route, $error-no-answer, context deadline exceeded, Client.Timeout exceeded]
    unless: [failing open, proxyconnect, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - any: [$error-no-route, $error-no-answer, context deadline exceeded, Client.Timeout exceeded]
    unless: [failing open, proxyconnect, failed calling]
    confidence: likely
    all: [failed to call webhook]
    near:
      before: 2
      after: 0
      unless: failed calling
    capture: [$webhook-and-service]
key: [webhook]
subject: Webhook {{webhook|or:of unknown name}}
cause: >-
  Calls to {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} get no answer, so the
  requests that it covers fail. If its pod is ready, the network from the control plane nodes to that pod is the
  problem: a firewall or NetworkPolicy blocks its port, the overlay between nodes is broken or has the wrong MTU, or the
  API server sends the call to an HTTP proxy. Otherwise the server hangs or is overloaded.
steps:
  - use: service-pods
  - text: Look for a policy that blocks the control plane.
    command: kubectl get networkpolicies -n {{serviceNamespace}}
    risk: read-only
  - text: >-
      Open the path from the control plane to the pod's port. If it is open, check that the API server's NO_PROXY has
      .svc and the service and pod ranges, and that the webhook's pod has enough CPU.
    runOn: network
    risk: changes
    byHand: the block may be in a policy, a firewall or a proxy.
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
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": context deadline exceeded
      expect:
        namespace: -n mesh
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": context deadline exceeded
  ignores: ['rpc error: code = DeadlineExceeded desc = context deadline exceeded']
