about: A certificate is not valid yet.
strength: exact
priority: 94
any: [CertificateNotYetValidException, CERT_NOT_YET_VALID, certificate is not yet valid]
patterns: ['not yet valid: current time \S+ is before']
target: address
title: the certificate{{#target}} of {{target}}{{/target}} is not valid yet
meaning: >-
  According to the clock of the machine that checks it, the certificate starts in the future. One of the two clocks,
  here or at its issuer, is wrong.
steps:
  - { text: See the time here., command: date -u, runOn: reporting-machine, risk: read-only }
  - if: port
    text: See the certificate that the server presents.
    command: >-
      openssl s_client -connect {{host}}:{{port}} -servername {{host}} </dev/null 2>/dev/null | openssl x509 -noout
      -subject -issuer -dates -ext subjectAltName
    runOn: reporting-machine
    risk: read-only
  - text: Set the clock that is wrong from a time server.
    runOn: reporting-machine
    risk: changes
    byHand: only you know which clock is wrong.
examples:
  - 'x509: certificate has expired or is not yet valid: current time 2025-03-02T09:10:11Z is before
    2025-03-02T11:00:00Z'
