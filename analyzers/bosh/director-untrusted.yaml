format: 1
id: bosh/director-untrusted
title: The BOSH Director's certificate is signed by a CA that the client does not trust
severity: error
confidence: confirmed
match:
  - all: [:25555]
    any: [certificate signed by unknown authority]
    unless: [GetInstanceByID]
    pattern: (?<director>[\w.-]+):25555\b
    near: { before: 4, after: 0, unless: [GetInstanceByID] }
key: [director]
ask: [alias, caFile]
about: none
subject: BOSH Director {{director}}
cause: >-
  The certificate that {{director|or:the Director}} serves on port 25555 is signed by a CA that the client was not
  given. After a CA rotation or a redeploy, saved aliases and BOSH_CA_CERT still have the old CA.
steps:
  - text: Check the certificate's names and issuer.
    command: openssl s_client -connect {{director}}:25555 </dev/null 2>/dev/null | openssl x509 -noout -issuer -subject -dates -ext subjectAltName
    risk: read-only
  - text: >-
      Save an alias with the Director's current CA, using a name that the certificate lists. On the Ops Manager VM the
      CA is /var/tempest/workspaces/default/root_ca_certificate. BOSH_CA_CERT, if set, must be that CA too.
    command: bosh alias-env {{alias}} -e {{director}} --ca-cert {{caFile}}
    risk: changes
  - text: Check that the CLI accepts the certificate.
    command: bosh -e {{alias}} environment
    risk: read-only
source: cloudfoundry/bosh-cli director/info.go; golang/go src/crypto/x509/verify.go
examples:
  matches:
    - text: 'Retry: Get "https://10.9.0.2:25555/info": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      expect:
        director: 10.9.0.2:25555
  ignores:
    - 'Get "https://10.9.0.7:443/v2/": x509: certificate signed by unknown authority'
