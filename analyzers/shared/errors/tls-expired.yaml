about: A certificate has expired.
strength: exact
priority: 93
any:
  - certificate has expired
  - 'tls: expired certificate'
  - alert certificate expired
  - CertificateExpiredException
  - CERT_HAS_EXPIRED
  - certificate_expired
target: address
title: the certificate{{#target}} of {{target}}{{/target}} has expired
meaning: A certificate on this connection has expired, so the other side refuses it.
steps:
  - if: port
    text: See the certificate that the server presents.
    command: >-
      openssl s_client -connect {{host}}:{{port}} -servername {{host}} </dev/null 2>/dev/null | openssl x509 -noout
      -subject -issuer -dates -ext subjectAltName
    runOn: reporting-machine
    risk: read-only
  - text: Ask its issuer to renew it, and restart what serves it.
    runOn: other-system
    risk: changes
    byHand: each issuer has its own way.
examples:
  - text: >-
      Get "https://vault.example.net:8200/v1/sys": tls: failed to verify certificate: x509: certificate has expired or
      is not yet valid: current time 2025-03-02T09:10:11Z is after 2025-02-27T16:00:41Z
    title: vault.example.net:8200 has expired
