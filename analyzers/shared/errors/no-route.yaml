about: The network has no route to an address.
strength: exact
priority: 76
any:
  - no route to host
  - network is unreachable
  - Host is unreachable
  - EHOSTUNREACH
  - ENETUNREACH
  - NoRouteToHostException
target: address
title: '{{#target}}there is no route to {{target}}{{/target}}'
meaning: >-
  Packets do not get to that address. Its machine is off or has another address, a route is missing, or a firewall
  rejects them.
steps:
  - if: ip
    text: See the route that is used.
    command: ip route get {{ip}}
    runOn: reporting-machine
    risk: read-only
  - { use: service-pods, if: service }
  - text: Start that machine, correct its address, or allow traffic to it.
    runOn: network
    risk: changes
    byHand: each site has its own network.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples:
  - { text: 'dial tcp 10.0.9.4:443: connect: no route to host', title: route to 10.0.9.4:443 }
