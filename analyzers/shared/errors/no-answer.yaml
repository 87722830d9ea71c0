about: A connection gets no answer.
strength: exact
priority: 75
any:
  - i/o timeout
  - connection timed out
  - connect timed out
  - TLS handshake timeout
  - while waiting for connection
  - ETIMEDOUT
  - ConnectTimeoutError
  - Net::OpenTimeout
  - Operation timed out
target: address
title: '{{#target}}{{target}} does not answer{{/target}}'
meaning: >-
  Nothing came back in time, not even a refusal. That is what a firewall or NetworkPolicy that drops packets looks
  like, and also a wrong address or a machine that is off or overloaded.
steps:
  - { use: service-pods, if: service }
  - text: Check that the address is right and its machine is up, and allow traffic to it.
    runOn: network
    risk: changes
    byHand: each site has its own network.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples:
  - text: 'Post "https://ldap.example.net:8443/auth": dial tcp 10.0.9.4:8443: i/o timeout'
    title: ldap.example.net:8443 does not answer
  - { text: 'read tcp 10.244.1.5:40122->10.0.9.4:5432: i/o timeout', title: 10.0.9.4:5432 }
