format: 1
id: cert-manager/acme-account-not-registered
title: A cert-manager issuer cannot register with its ACME server
severity: error
confidence: confirmed
match:
  - any:
      - Failed to register ACME account
      - failed to register an ACME account
      - Failed to verify ACME account
    capture: ['ACME account: (?<detail>[^\n]{1,})']
wraps: detail
explains: [cert-manager/certificate-not-issued]
reach: cluster
ask: [issuer, issuerNamespace, email, caFile]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  The issuer is not ready, because its ACME account cannot be set up. cert-manager's pod must resolve, reach and trust
  the ACME server, and the contact address must be acceptable to it. A public authority cannot be used from an
  air-gapped site.
steps:
  - use: list-issuers
  - route: The contact address is refused
    text: Give the issuer, as issuer/NAME or clusterissuer/NAME, a real contact address.
    command: >-
      kubectl patch {{issuer}} -n {{issuerNamespace}} --type merge -p '{"spec":{"acme":{"email":{{email|json}}}}}'
    risk: changes
    expect: For a ClusterIssuer, any namespace works.
  - route: The server is not trusted
    text: Give the issuer, as issuer/NAME or clusterissuer/NAME, the CA of the site's ACME server.
    command: >-
      ca=$(base64 -w0 {{caFile}}) && kubectl patch {{issuer}} -n {{issuerNamespace}} --type merge -p
      '{"spec":{"acme":{"caBundle":"'"$ca"'"}}}'
    risk: changes
    expect: For a ClusterIssuer, any namespace works.
  - route: The server is not reached
    text: >-
      Correct the issuer's server address, or cert-manager's proxy. Without internet access, use a CA issuer or the
      site's own ACME or Vault server.
    risk: changes
    byHand: each site has its own authority.
  - use: await-certificates
source: cert-manager/cert-manager pkg/issuer/acme/setup.go
references:
  - title: Troubleshooting ACME certificates
    url: https://cert-manager.io/docs/faq/acme/
examples:
  matches:
    - text: >-
        Warning  ErrInitIssuer  9s  cert-manager  Failed to register ACME account: Get "https://acme.example.net/directory":
        dial tcp 192.0.2.9:443: i/o timeout
      expect:
        detail: i/o timeout
  ignores: [The ACME account was registered with the ACME server]
