about: A server asks for fewer requests.
strength: exact
priority: 70
any:
  - Too Many Requests
  - toomanyrequests
  - rate limit exceeded
  - RequestLimitExceeded
  - ThrottlingException
  - Rate exceeded
  - rateLimited
  - reached your pull rate limit
patterns: ['(?i)\b(?:status(?: ?code)?|http(?: error| response)?)[ :=''\"]{1,4}429\b']
target: address
meaning: The request reached {{target|or:the server}}, which has received more requests from this client than it allows.
steps:
  - text: Find what sends so many requests and slow it down, or ask for a higher limit.
    runOn: other-system
    risk: changes
    byHand: the limit belongs to the other system.
examples: ['failed to fetch the index: 429 Too Many Requests']
