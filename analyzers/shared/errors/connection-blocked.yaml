about: The caller's own machine blocks an outgoing connection.
strength: exact
priority: 78
patterns: ['connect:? (?:EPERM|EACCES|operation not permitted|permission denied)']
unless: [dial unix, .sock]
target: address
title: the connection{{#target}} to {{target}}{{/target}} is rejected before it leaves the machine
meaning: >-
  The kernel on the caller's side refuses the connection. A network plugin that replaces kube-proxy, such as Cilium, does
  that for a Service with no ready endpoint. A local firewall or security policy does it too.
steps:
  - { use: service-pods, if: service }
  - text: Start the pods behind that address, or allow the connection on this machine.
    runOn: other-system
    risk: changes
    byHand: the message does not say which of the two is wrong.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples:
  - { text: 'cannot read prices: dial tcp 10.96.4.2:6379: connect: operation not permitted', title: 10.96.4.2:6379 }
