about: A name does not resolve.
strength: exact
priority: 95
any:
  - no such host
  - server misbehaving
  - failure in name resolution
  - Could not resolve host
  - UnknownHostException
  - getaddrinfo ENOTFOUND
  - getaddrinfo EAI_AGAIN
  - Name or service not known
  - Name does not resolve
  - nodename nor servname
  - No address associated with hostname
  - could not translate host name
  - DNS resolution failed
  - NameResolutionError
  - Unknown MySQL server host
  - host not found in upstream
  - server can't find
patterns:
  - 'lookup \S+?(?: on \S+)?: (?:(?:read|dial|write) udp|i/o timeout|Try again)'
  - 'lookup \S+ on \S+:53: '
  - \bNXDOMAIN\b|\bbad address \'
capture:
  - 'lookup (?<host>[\w.-]*\w)\.?(?: on \S+:|: (?:no such|server mis|[Tt]emporary|Try again|i/o|Name or))'
  - (?:resolve host|HostException|ENOTFOUND|EAI_AGAIN|can't find|host name|server host|in upstream|bad address|Failed
    to resolve|failed for):? ['\"]?(?<host>[\w-]+(?:\.[\w-]+)*)
  - ' on (?<server>\S+):53\b'
  - (?<silent>(?:read|dial|write) udp)
target: address
title: '{{#host}}DNS does not resolve {{host}}{{/host}}'
meaning: >-
  {{#silent}}The DNS server{{#server}} {{server}}{{/server}} does not answer at all.{{/silent}}{{^silent}}The
  lookup{{#server}} at the DNS server {{server}}{{/server}} gives no address for {{host|or:the name}}, so no
  connection is tried.{{/silent}}
steps:
  - text: See which DNS server is asked.
    command: cat /etc/resolv.conf
    runOn: reporting-machine
    risk: read-only
  - text: Correct the name, add the record, or set a DNS server that can be reached and knows it.
    runOn: network
    risk: changes
    byHand: each site has its own DNS.
  - if: host
    text: Check that the name resolves.
    command: getent hosts {{host}}
    runOn: reporting-machine
    risk: read-only
examples:
  - text: >-
      rpc error: code = Unavailable desc = dns: A record lookup error: lookup mesh.example.net on 127.0.0.53:53:
      server misbehaving
    title: resolve mesh.example.net
  - text: 'dial tcp: lookup db.shop.svc on 10.96.0.10:53: read udp 10.244.1.5:40122->10.96.0.10:53: i/o timeout'
    title: resolve db.shop.svc
  - text: 'OperationalError: could not translate host name "pg" to address: Name or service not known'
    title: resolve pg
  - { text: 'java.net.UnknownHostException: kafka.example.net', title: resolve kafka.example.net }
