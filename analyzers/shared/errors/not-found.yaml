about: What is asked for does not exist.
strength: broad
priority: 37
any:
  - not found
  - NotFound
  - does not exist
  - doesn't exist
  - could not find
  - cannot find
  - unable to find
  - unable to locate
  - NoSuchBucket
  - NoSuchKey
  - has already been deleted
patterns: [(?i)\bno such \w+, '(?i)\bno (?:\S+ ){1,4}found\b']
meaning: What the message names is not there under that name, or this account cannot see it.
steps:
  - text: Create it, or correct its name where it is asked for.
    runOn: source
    risk: changes
    byHand: the message does not say which of the two is wrong.
examples: ['cannot place the VM: folder "/dc1/vm/edge" not found']
