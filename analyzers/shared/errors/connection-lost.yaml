about: A connection is closed before its answer.
strength: exact
priority: 50
any:
  - connection reset
  - ECONNRESET
  - broken pipe
  - socket hang up
  - server closed the connection unexpectedly
  - Remote end closed connection
  - MySQL server has gone away
  - Lost connection to MySQL
  - client connection lost
  - Empty reply from server
  - transport is closing
patterns: ['https?://\S+: (?:unexpected )?EOF']
target: address
title: the connection{{#target}} to {{target}}{{/target}} is closed before the answer
meaning: 'The connection was made and then closed: by the server, or by a load balancer or firewall on the way.'
steps:
  - { use: service-pods, if: service }
  - text: >-
      Read the log of {{target|or:the server}} at that time. If it never saw the request, look at what is between the
      two.
    runOn: other-system
    risk: changes
    byHand: the fault is on the other side or on the way.
examples:
  - { text: 'Get "https://api.example.net:8443/healthz": EOF', title: api.example.net:8443 is closed }
