about: A port is in use.
strength: exact
priority: 83
any:
  - address already in use
  - EADDRINUSE
  - port is already allocated
  - Only one usage of each socket address
  - Address in use
patterns: [(?i)port \d+ (?:was|is) already in use]
capture:
  - (?i)(?:listen|bind|port|in use)\D[^\n]{0,40}?(?::|port |, )(?<port>\d{2,5})\b
  - '[Pp]ort (?<port>\d+)'
title: '{{#port}}port {{port}}{{/port}}{{^port}}the port{{/port}} is already in use'
meaning: Another process in the same network namespace has bound the port.
steps:
  - if: port
    text: See what listens on it.
    command: ss -lntup sport = :{{port}}
    runOn: reporting-machine
    risk: read-only
  - text: Move one of the two to another port, or stop the one that is not needed.
    runOn: reporting-machine
    risk: changes
    byHand: only you know which of them is needed.
examples:
  - { text: Web server failed to start. Port 8080 was already in use., title: port 8080 }
  - { text: 'listen tcp 0.0.0.0:9100: bind: address already in use', title: port 9100 }
