about: A certificate chains to no trusted CA.
strength: exact
priority: 91
any:
  - signed by unknown authority
  - unable to get local issuer certificate
  - self signed certificate in certificate chain
  - self-signed certificate in certificate chain
  - PKIX path building failed
  - unable to find valid certification path
  - 'tls: unknown certificate authority'
  - certificate is not trusted
  - unable to verify the first certificate
  - alert unknown ca
patterns: ['certificate verify failed', '(?:: |^)self[ -]signed certificate']
target: address
title: the certificate{{#target}} of {{target}}{{/target}} is signed by a CA that the client does not trust
meaning: The certificate does not chain to any CA in the trust store of the program that checks it.
steps:
  - if: port
    text: See the certificate that the server presents.
    command: >-
      openssl s_client -connect {{host}}:{{port}} -servername {{host}} </dev/null 2>/dev/null | openssl x509 -noout
      -subject -issuer -dates -ext subjectAltName
    runOn: reporting-machine
    risk: read-only
  - text: Give the client the CA that signed it, obtained from its owner. Do not turn verification off.
    runOn: reporting-machine
    risk: changes
    byHand: each client has its own trust store.
examples:
  - text: >-
      requests.exceptions.SSLError: HTTPSConnectionPool(host='nsx.example.net', port=443): Max retries exceeded with
      url: /api (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify
      failed')))
    title: nsx.example.net:443
