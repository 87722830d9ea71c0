format: 1
id: bosh/certificate-rejected
title: 'A BOSH operation fails on a certificate{{#endpoint}} of {{endpoint}}{{/endpoint}}: {{reason}}'
severity: error
confidence: likely
fallback: true
about: none
priority: 31
match:
  - any: ['x509: certificate', 'x509: cannot validate certificate']
    unless: [is before]
    pattern: 'x509: (?<reason>[^\n"'']{1,160})'
    capture:
      - https://(?:[^\s/@]*@)?(?<endpoint>[\w.-]+(?::\d+)?)
    near:
      before: 4
      after: 0
      pattern: "Action Failed \\w+:|L Error: |Task \\d+ \\| \\d\\d:|:25555|Performing request (?:GET|POST|PUT)|CPI '\\w+' method|\\bbosh (?:-[edn] |create-env|deploy|upload-)"
key: [endpoint]
explains:
  - kubernetes/certificate-expired
  - kubernetes/certificate-untrusted
  - kubernetes/certificate-name-mismatch
  - bosh/cpi-error
subject: Certificate of {{endpoint|or:a server}}
cause: 'BOSH refuses the certificate of {{endpoint|or:a server that it calls}}: "{{reason}}". An expired certificate,
  or one for other names, has to be issued again on that server. An unknown authority means that the caller was not
  given its CA.'
steps:
  - text: Check the certificate's names, issuer and dates. Add :443 if the address has no port.
    command: openssl s_client -connect {{endpoint}} </dev/null 2>/dev/null | openssl x509 -noout -issuer -subject -dates -ext subjectAltName
    risk: read-only
  - text: >-
      Renew or reissue the server's certificate, or give the caller its CA. For BOSH VMs that is the Director's trusted
      certificates, and the next deploy then updates every VM. Under Ops Manager, use its own settings and certificate
      rotation.
    runOn: other-system
    risk: disruptive
    byHand: it depends on who issues that certificate.
  - use: bosh-run-again
source: golang/go src/crypto/x509/verify.go; cloudfoundry/bosh-cli
examples:
  matches:
    - text: |-
        Performing request GET 'https://files.example.net/r.tgz':
          Get "https://files.example.net/r.tgz": x509: certificate has expired or is not yet valid
      expect: { reason: has expired }
  ignores:
    - 'Get "https://10.0.0.5:6443/api": x509: certificate has expired or is not yet valid'
