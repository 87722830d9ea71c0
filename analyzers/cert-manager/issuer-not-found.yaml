format: 1
id: cert-manager/issuer-not-found
title: >-
  A certificate refers to {{#kind}}a cert-manager {{kind}}{{/kind}}{{^kind}}an issuer{{/kind}} that does not exist
severity: error
confidence: confirmed
match:
  - all: [Referenced, not found]
    pattern: Referenced \\*"(?<kind>\w*Issuer)\\*" not found
    capture: ['cert-manager\.io \\*"(?<issuer>[a-z\d.-]+)']
key: [kind, issuer]
explains: [cert-manager/certificate-not-issued]
ask: [issuerKind, issuerName, manifest]
defaults:
  certificate: [Certificate.name]
  namespace: [object.namespace]
subject: '{{kind}} {{issuer|or:of unknown name}}'
cause: >-
  The issuerRef names {{kind}} {{issuer|or:that is not there}}, which is not found, so nothing signs the request.
  An Issuer serves only its own namespace, and a ClusterIssuer must be named with kind: ClusterIssuer, or the cert-manager.io/cluster-issuer
  annotation on an Ingress.
steps:
  - use: list-issuers
  - route: Use one that exists
    text: Point the Certificate at it.
    command: >-
      kubectl patch certificates.cert-manager.io {{certificate}} -n {{namespace}} --type merge -p
      '{"spec":{"issuerRef":{"kind":{{issuerKind|json}},"name":{{issuerName|json}} } } }'
    risk: changes
    edits: { kind: Certificate, name: certificate, namespace: namespace }
  - route: Create the issuer
    text: Apply its manifest.
    command: kubectl apply -f {{manifest}}
    risk: changes
  - use: await-certificates
source: cert-manager/cert-manager pkg/controller/certificaterequests/sync.go
examples:
  matches:
    - text: >-
        Normal  IssuerNotFound  9s  cert-manager  Referenced "Issuer" not found: issuer.cert-manager.io "site-ca"
        not found
      expect:
        issuer: site-ca
  ignores:
    - Normal  CertificateIssued  9s  cert-manager  Certificate fetched from issuer successfully
