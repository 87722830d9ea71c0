format: 1
id: cert-manager/certificate-not-issued
title: >-
  cert-manager has not issued {{#Certificate.name}}certificate {{Certificate.name}}{{/Certificate.name}}{{^Certificate.name}}a
  certificate{{/Certificate.name}}
severity: error
confidence: likely
priority: -10
symptom: true
fallback: true
match:
  - any:
      - The certificate request has failed to complete
      - Referenced issuer does not have a Ready status condition
    capture:
      - 'will be retried: (?<detail>[^\n]+)'
      - (?<detail>issuer does not have a Ready status)
  - all: [Issuing certificate as Secret does not exist]
    in: [condition]
    confidence: possible
wraps: detail
key: [namespace]
defaults:
  namespace: [object.namespace]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  The request has not been signed, so the certificate's Secret is missing or keeps its old certificate until that
  expires.
usually: The reason is on the issuer, or on the CertificateRequest, Order or Challenge that was made for it.
steps:
  - use: list-issuers
  - text: Follow the request to where it stops.
    command: kubectl get certificaterequests.cert-manager.io,orders.acme.cert-manager.io,challenges.acme.cert-manager.io
      -n {{namespace}} -o wide
    risk: read-only
  - text: >-
      Correct what the last of them reports. If there is no request at all, check that cert-manager's controller is
      running.
    risk: changes
    byHand: the fix depends on what it reports.
    forUnknownError: true
  - use: await-certificates
source: >-
  cert-manager/cert-manager pkg/controller/certificates/issuing/issuing_controller.go,
  pkg/controller/certificaterequests/sync.go, internal/controller/certificates/policies/checks.go
examples:
  matches:
    - text: >-
        Warning  Failed  9s  cert-manager  The certificate request has failed to complete and will be retried: Vault
        failed to sign certificate
      expect:
        detail: Vault
  ignores: [Normal  Issuing  9s  cert-manager  The certificate has been successfully issued]
