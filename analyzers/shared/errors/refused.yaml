about: Nothing listens at an address.
strength: exact
priority: 77
any: [connection refused, ECONNREFUSED, actively refused it]
patterns: [Can't connect to .*server on .*\(111\), '[Cc]onnection to .{1,60} refused']
capture: ['dial unix:? ?(?<path>/[\w./-]+)']
target: address
title: '{{#target}}{{target}} refuses the connection{{/target}}'
meaning: >-
  The address was reached and nothing accepts connections there. The server is not running or not ready, or the address
  or port is not its own.
steps:
  - { use: service-pods, if: service }
  - text: >-
      Start the server{{#target}} at {{target}}{{/target}}, or correct its address in the settings of the client.
    runOn: other-system
    risk: changes
    byHand: the message does not say which of the two is wrong.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples:
  - text: 'failed to ping: dial tcp 10.96.4.2:5432: connect: connection refused'
    title: 10.96.4.2:5432 refuses
  - text: 'Get "https://queue.example.net/ready": dial tcp 10.0.4.2:443: connect: connection refused'
    title: queue.example.net:443 refuses
  - { text: 'Error: connect ECONNREFUSED 127.0.0.1:6379', title: 127.0.0.1:6379 }
