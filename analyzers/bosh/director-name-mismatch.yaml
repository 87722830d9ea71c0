format: 1
id: bosh/director-name-mismatch
title: The BOSH Director's certificate is not valid for the address {{host}}
severity: error
confidence: confirmed
match:
  - all: [:25555]
    any: [$error-tls-name]
    unless: [GetInstanceByID]
    pattern: (?<director>(?<host>[\w.-]+):25555)\b
    capture: ['is valid for (?<names>.{1,300}?), not ']
    near: { before: 4, after: 0, unless: [GetInstanceByID] }
key: [director]
ask: [alias, listedName, caFile]
about: none
subject: BOSH Director {{director}}
cause: >-
  The client connects to {{host}}, which is not among the subject alternative names (SANs) of the Director's
  certificate{{#names}}: {{names}}{{/names}}. Either the Director is reached by a name or address that it was not issued
  for, or its IP address was changed while the vars store (creds.yml) kept the old certificate. Another CA file does not
  help.
steps:
  - text: Check the certificate's names and issuer.
    command: openssl s_client -connect {{director}} </dev/null 2>/dev/null | openssl x509 -noout -issuer -subject -dates -ext subjectAltName
    risk: read-only
  - route: A listed name reaches the Director
    text: Save the alias with that name.
    command: bosh alias-env {{alias}} -e {{listedName}} --ca-cert {{caFile}}
    risk: changes
  - route: Its address has changed
    text: >-
      Back up the vars store and the state file. Remove from the vars store only the certificates that name the old
      address, such as director_ssl, and keep their CAs. Then run bosh create-env again, which issues new ones and
      recreates the Director VM. Under Ops Manager, use its own certificate rotation instead.
    risk: disruptive
    byHand: create-env needs the files and options that you gave it.
  - text: Check that the CLI accepts the certificate.
    command: bosh -e {{alias}} environment
    risk: read-only
source: golang/go src/crypto/x509/verify.go; https://github.com/cloudfoundry/bosh-deployment/issues/203
examples:
  matches:
    - text: 'Retry: Get "https://10.9.0.2:25555/info": x509: certificate is valid for 10.9.4.2, not 10.9.0.2'
      expect: { names: 10.9.4.2 }
  ignores:
    - 'Get "https://10.9.0.2:25555/info": x509: certificate signed by unknown authority'
