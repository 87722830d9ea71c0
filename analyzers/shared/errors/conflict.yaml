about: The thing to create already exists.
strength: broad
priority: 38
any:
  - already exists
  - AlreadyExists
  - with id exists
  - duplicate key
  - Duplicate entry
  - DuplicateName
  - 409 Conflict
  - already in use
  - already registered
  - already associated
patterns: [(?i)\b(?:conflicts?|overlaps?) with\b]
meaning: Something with the same name or value is there already, often from an earlier try.
steps:
  - text: Look at the one that exists. Use it or choose another name; remove it only if nothing needs it.
    runOn: other-system
    risk: changes
    byHand: only its owner knows whether it is in use.
examples: ['cannot create the pool: an object named "edge-1" already exists']
