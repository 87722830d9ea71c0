about: Two ends share no TLS version or cipher.
strength: exact
priority: 88
any:
  - 'tls: handshake failure'
  - 'tls: protocol version not supported'
  - alert protocol version
  - alert handshake failure
  - 'alert: handshake_failure'
  - 'alert: protocol_version'
  - no cipher suite supported
  - no shared cipher
  - No appropriate protocol
  - offered only unsupported versions
  - dh key too small
  - unsafe legacy renegotiation
  - 'tls: unrecognized name'
target: address
title: the TLS handshake{{#target}} with {{target}}{{/target}} finds no settings that both ends accept
meaning: The two ends did not agree on a TLS version, a cipher or a server name.
steps:
  - if: port
    text: See what the server offers.
    command: openssl s_client -brief -connect {{host}}:{{port}} -servername {{host}} </dev/null
    runOn: reporting-machine
    risk: read-only
  - text: Upgrade the older end, or allow a version and a cipher that both have.
    runOn: other-system
    risk: changes
    byHand: each program has its own TLS settings.
examples: ['Post "https://old.example.net/": remote error: tls: protocol version not supported']
