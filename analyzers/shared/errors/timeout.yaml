about: A request is not finished in time.
strength: exact
priority: 45
any:
  - context deadline exceeded
  - Client.Timeout exceeded
  - code = DeadlineExceeded
  - Read timed out
  - ReadTimeout
  - execution expired
  - request timed out
lacksReason: true
target: address
title: '{{#target}}the request to {{target}} times out{{/target}}'
meaning: >-
  The caller stopped waiting. The message does not say whether {{target|or:the server}} is slow or was never reached.
steps:
  - { use: service-pods, if: service }
  - text: >-
      Read the log of {{target|or:the server}} at that time, to see whether the request arrived and what it waited for.
    runOn: other-system
    risk: changes
    byHand: a timeout does not include its reason.
  - if: port
    text: Check that the port accepts a connection.
    command: nc -zv -w 5 {{host}} {{port}}
    runOn: reporting-machine
    risk: read-only
examples:
  - text: 'Get "https://scan.example.net/report": context deadline exceeded'
    title: scan.example.net:443 times out
