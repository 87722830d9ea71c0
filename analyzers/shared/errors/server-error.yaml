about: A server answers with an error of its own.
strength: exact
priority: 60
any:
  - 502 Bad Gateway
  - 503 Service Unavailable
  - 503 Service Temporarily Unavailable
  - 504 Gateway Time
  - 500 Internal Server Error
  - no healthy upstream
  - upstream connect error
patterns: ['(?i)\b(?:status(?: ?code)?|http(?: error| response)?|(?:response|error:) code)[ :=''\"]{1,4}50[0234]\b']
capture:
  - '(?i)(?:status(?: ?code)?|http(?: error| response)?|code)[ :=''\"]{1,4}(?<status>50[0234])\b'
  - \b(?<status>50[0234]) [A-Z]
target: address
meaning: >-
  The request reached {{target|or:the server}}, which failed to serve it. The reason is in the log of that server or,
  after a 502, 503 or 504 from a proxy, of the one behind it.
steps:
  - { use: service-pods, if: service }
  - text: Read the log of {{target|or:the server}} at that time, and repair it.
    runOn: other-system
    risk: changes
    byHand: the fault is on the other side.
examples: ['GET https://api.example.net/v2/: unexpected status code 503 Service Unavailable']
