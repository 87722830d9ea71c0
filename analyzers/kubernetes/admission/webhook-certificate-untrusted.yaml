format: 1
id: kubernetes/webhook-certificate-untrusted
title: >-
  The API server does not trust the certificate of {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission
  webhook{{/webhook}}
severity: error
confidence: confirmed
priority: -5
match:
  - all: [failed calling, webhook]
    any: [certificate signed by unknown authority, unable to load root certificates]
    capture: [$webhook-and-service]
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    any: [certificate signed by unknown authority, unable to load root certificates]
    capture: [$webhook-and-service]
  - all: [failed calling, webhook]
    any: [$error-tls-name]
    capture: [$webhook-and-service]
    set:
      wrongName: 'yes'
    near: { before: 5, after: 0, unless: failing open }
  - all: [failing closed, webhook]
    any: [$error-tls-name]
    capture: [$webhook-and-service]
    set:
      wrongName: 'yes'
  - any: [certificate signed by unknown authority, unable to load root certificates]
    unless: [failing open, failed calling]
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - any: [certificate signed by unknown authority, unable to load root certificates]
    unless: [failing open, failed calling]
    confidence: likely
    all: [failed to call webhook]
    near:
      before: 2
      after: 0
      unless: failed calling
    capture: [$webhook-and-service]
  - any: [$error-tls-name]
    unless: [failing open, failed calling]
    set:
      wrongName: yes
    confidence: likely
    near:
      before: 2
      after: 0
      pattern: '(?i:failed calling (?:admission )?webhook|failed to call webhook)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+":
        )[^\n]*$'
      unless: failing open
      capture: [$webhook-and-service]
  - any: [$error-tls-name]
    unless: [failing open, failed calling]
    set:
      wrongName: yes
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
  {{#wrongName}}The certificate that {{#webhook}}webhook {{webhook}}{{/webhook}}{{^webhook}}an admission
  webhook{{/webhook}} serves does not list its service's DNS name among its subject alternative names
  (SANs).{{/wrongName}}{{^wrongName}}The caBundle in the configuration of {{#webhook}}webhook
  {{webhook}}{{/webhook}}{{^webhook}}an admission webhook{{/webhook}} is empty or is not the CA that signed the
  certificate which its pod serves. This follows a reinstall or rotation that renewed only one of the two, or a CA
  injector or patch job that did not run.{{/wrongName}} The requests that it covers are refused.
steps:
  - unless: configuration
    use: list-webhooks
  - text: Show the CA that the API server was given.
    command: kubectl get {{configurationKind}} {{configuration}} -o 'jsonpath={.webhooks[0].clientConfig.caBundle}' |
      base64 -d | openssl x509 -noout -subject -dates -fingerprint
    risk: read-only
  - text: >-
      Make the product issue a certificate for {{service|or:SERVICE}}.{{serviceNamespace|or:NAMESPACE}}.svc and write
      its CA into the configuration: repair cert-manager's cainjector, or run the chart's certificate job again.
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
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": tls: failed to verify
        certificate: x509: certificate signed by unknown authority
      expect:
        cause: caBundle
    - text: >-
        Error from server (InternalError): Internal error occurred: failed calling webhook "check.mesh.example.net":
        failed to call webhook: Post "https://mesh-hook.mesh.svc:443/check?timeout=10s": x509: certificate is valid
        for hook.old.svc, not mesh-hook.mesh.svc
      expect:
        cause: SANs
    - text: |
        Internal error occurred: failed calling webhook "check.example.net": failed to call webhook: Post
        "https://guard.policy.svc:443/check?timeout=10s": x509: certificate signed by unknown authority
  ignores: ['Unable to connect to the server: x509: certificate signed by unknown authority']
