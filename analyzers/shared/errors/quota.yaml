about: A quota or a pool is used up.
strength: exact
priority: 69
any:
  - exceeded quota
  - quota exceeded
  - QuotaExceeded
  - LimitExceeded
  - InsufficientResourcesFault
  - Insufficient capacity
  - InsufficientInstanceCapacity
  - insufficient resources
  - no IP addresses available
  - no available IP
  - out of capacity
patterns:
  - (?i)\b(?:exceeds?|reached|exceeded) (?:the |its |your )?(?:\w+ ){0,3}quota\b
  - (?i)\b(?:pool|range|block|subnet) (?:\S+ )?(?:is |has been )?exhausted
meaning: The request needs more than its quota or pool has left.
steps:
  - text: Free what is no longer used, or ask for a larger quota or pool.
    runOn: other-system
    risk: changes
    byHand: only its owner can decide what may be deleted.
examples: ["cannot create the disk: Quota exceeded for resource 'SSD_TOTAL_GB'"]
