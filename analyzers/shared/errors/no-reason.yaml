about: Says that something failed or took too long, and not why.
strength: vague
priority: 10
any: [timed out waiting for the condition, shutting down, Application run failed]
patterns:
  - '(?i)\bexit(?:ed)?(?: with)?(?: non-zero)?(?: exit)? (?:status|code):? ?\d+\W*$'
  - (?i)\b(?:see|check) (?:the )?(?:\w+ )?(?:logs?|above|below)\b
  - (?i)\b(?:exiting|aborting|giving up|will retry|retrying)\W*$
  - (?i)^\W*(?:\w+ ){0,3}(?:failed|error|failure|EOF)\W*$
  - Traceback \(most recent
  - Failed with result '[\w-]+'|Main process exited, code=
examples: ['the hook failed: exit status 1', 'cannot go on, exiting']
