about: One end uses TLS and the other does not.
strength: exact
priority: 89
any:
  - server gave HTTP response to HTTPS client
  - first record does not look like a TLS handshake
  - wrong version number
  - WRONG_VERSION_NUMBER
  - HTTP request to an HTTPS server
  - plain HTTP request was sent to HTTPS port
  - Unsupported or unrecognized SSL message
  - not an SSL/TLS record
  - SSL is not enabled on the server
  - server does not support SSL
  - oversized record received
  - malformed HTTP response "\x15
target: address
title: only one end of the connection{{#target}} to {{target}}{{/target}} uses TLS
meaning: >-
  One end uses TLS and the other plain text. The scheme (http or https), the port or the TLS setting in the address does
  not match the server.
steps:
  - if: port
    text: See the certificate that the server presents.
    command: >-
      openssl s_client -connect {{host}}:{{port}} -servername {{host}} </dev/null 2>/dev/null | openssl x509 -noout
      -subject -issuer -dates -ext subjectAltName
    runOn: reporting-machine
    risk: read-only
  - text: Make the scheme and port in the client match the server. Prefer to turn TLS on at the server.
    runOn: source
    risk: changes
    byHand: the setting belongs to this program.
examples:
  - text: 'Get "https://cache.example.net:8080/": http: server gave HTTP response to HTTPS client'
    title: cache.example.net:8080
