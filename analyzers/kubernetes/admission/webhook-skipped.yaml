format: 1
id: kubernetes/webhook-skipped
title: The API server cannot call webhook {{webhook}}, and skips it
severity: warning
confidence: confirmed
symptom: true
match:
  - all: [failed calling webhook, failing open]
    pattern: failing open (?<webhook>[\w.-]+)
    capture: [$webhook-and-service]
  # The API server logs each such error a second time, without those words.
  - all: failed calling webhook
    unless: [failing closed, Internal error occurred]
    near: { before: 5, after: 0, all: failing open }
    pattern: failed calling webhook \\*"(?<webhook>[^"\\]+)
    capture: [$webhook-and-service]
wraps: true
key: [webhook]
about: none
ask: [manifest]
subject: Webhook {{webhook}}
cause: >-
  The call to webhook {{webhook}} fails. Its failurePolicy is Ignore, so no request is refused. But the objects that it
  covers are stored without its checks or changes, and a call that times out makes each request slow.
steps:
  - unless: configuration
    use: list-webhooks
  - use: service-pods
  - text: >-
      Repair the webhook's server, or its caBundle if the error is about a certificate. Objects that were stored
      meanwhile are not checked again.
    risk: changes
    byHand: the fix depends on the error.
  - text: Send a new object that the webhook covers through admission, and see if the API server skips the failed call.
    command: >-
      skipped() { kubectl get --raw /metrics | grep -F apiserver_admission_webhook_fail_open_count | grep -F
      {{webhook}}; }; before=$(skipped); kubectl create --dry-run=server -f {{manifest}} && test "$(skipped)" = "$before"
    risk: read-only
    expect: It succeeds, and stores nothing. If requests go to several API servers, read their logs instead.
source: kubernetes/kubernetes v1.34.3 (kube-apiserver, admission/plugin/webhook)
references:
  - {
      title: Failure policy,
      url: 'https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy',
    }
examples:
  matches:
    - text: |
        W0412 08:15:02.114923 1 dispatcher.go:210] Failed calling webhook, failing open check.mesh.example.net: failed calling webhook "check.mesh.example.net": Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": x509: certificate signed by unknown authority
        E0412 08:15:02.114990 1 dispatcher.go:214] failed calling webhook "check.mesh.example.net": Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": x509: certificate signed by unknown authority
      expect:
        cause: no request is refused
  ignores:
    - >-
      W0412 08:15:02.114923 1 dispatcher.go:225] Failed calling webhook, failing closed check.mesh.example.net: failed
      calling webhook "check.mesh.example.net": EOF
