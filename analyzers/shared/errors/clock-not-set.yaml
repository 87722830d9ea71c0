about: A machine's clock is not synchronised.
strength: exact
priority: 82
any:
  - no server suitable for synchronization
  - "Can't synchronise: no "
  - Clock skew too great
  - RequestTimeTooSkewed
  - Token used before issued
  - clock is not synchronized
  - time is not in sync
patterns: ['\b(?:timed|timesyncd|chronyd?|ntpd)"? (?:is )?not (?:ready|healthy|synced|synchroni[sz]ed)']
title: the clock is not synchronised
meaning: >-
  The time service has not set the clock, or two machines disagree about the time. Usually no NTP server is set or none can
  be reached; the default ones are on the internet. What waits for the right time, or checks it, cannot work until then.
steps:
  - text: Give the machine an NTP server that it can reach on UDP port 123, and the same one as its peers have.
    runOn: network
    risk: changes
    byHand: each site has its own time servers.
examples:
  - 'cannot upload: RequestTimeTooSkewed: The difference between the request time and the current time is too large'
  - 'the check failed: chronyd is not synchronised'
