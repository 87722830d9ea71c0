format: 1
id: cert-manager/ca-secret-unusable
title: >-
  A cert-manager CA issuer cannot load its signing key pair{{#secret}} from Secret {{secret}}{{/secret}}
severity: error
confidence: confirmed
match:
  - all: [Error getting keypair for CA issuer]
    capture: ['secrets? \\*"(?<secret>[a-z\d.-]+)', 'CA issuer: (?<detail>[^\n]{1,160})']
key: [secret]
explains: [cert-manager/certificate-not-issued]
reach: cluster
ask: [issuerNamespace, caCertificateFile, caKeyFile]
subject: >-
  {{object.kind|or:A workload}} {{#object.namespace}}{{object.namespace}}/{{/object.namespace}}{{object.name|or:of
  unknown name}}
cause: >-
  The issuer's Secret is missing or does not contain a CA certificate and its key as tls.crt and tls.key{{#detail}}
  ({{detail}}){{/detail}}, so it signs nothing. A ClusterIssuer looks for it in cert-manager's own namespace, not in the
  application's.
steps:
  - text: See where the Secret is.
    command: kubectl get secrets -A --field-selector metadata.name={{secret}}
    risk: read-only
  - text: If it exists, save it. The file contains a private key.
    command: >-
      (umask 077; f={{secret}}-"$(date +%s)".yaml; kubectl get secret {{secret}} -n {{issuerNamespace}}
      --ignore-not-found -o yaml > "$f" && wc -l "$f")
    risk: read-only
    expect: >-
      0 lines if there is none.
  - text: >-
      Put the CA's certificate and key in that Secret, in the issuer's namespace. Restore the original CA if there was
      one: clients do not trust a new one.
    command: >-
      kubectl create secret tls {{secret}} -n {{issuerNamespace}} --cert={{caCertificateFile}} --key={{caKeyFile}}
      --dry-run=client -o yaml | kubectl apply --server-side --force-conflicts -f -
    risk: destructive
  - use: await-certificates
source: cert-manager/cert-manager pkg/issuer/ca/setup.go
examples:
  matches:
    - text: >-
        Warning  ErrGetKeyPair  9s  cert-manager  Error getting keypair for CA issuer: secret "site-ca" not found
      expect:
        secret: site-ca
  ignores: [Normal  KeyPairVerified  9s  cert-manager  Signing CA verified]
