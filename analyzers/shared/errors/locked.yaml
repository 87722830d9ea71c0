about: Something else holds a lock.
strength: exact
priority: 65
any:
  - database is locked
  - Lock wait timeout exceeded
  - deadlock detected
  - Deadlock found
  - device or resource busy
  - Could not acquire change log lock
  - failed to obtain node locks
  - Error acquiring the state lock
  - FileLocked
  - ResourceInUse
  - Could not get lock
  - TaskInProgress
patterns:
  [
    '\S locked(?::|$)',
    'failed to lock',
    (?i)\b(?:is|are) (?:already )?(?:locked|in use|being used) by\b,
    'lock file "[^"]+" already exists',
  ]
target: path
meaning: Another process or task holds it, or held it and did not release it.
steps:
  - text: Find the holder and let it end. Remove a lock only when you are sure that its holder is gone.
    runOn: other-system
    risk: changes
    byHand: taking a lock from a live holder damages data.
examples: ['cannot open the index: database is locked']
