format: 1
id: cse/command-failed
title: A CSE command failed
severity: error
confidence: likely
match:
  - all:
      - 'Usage: vcd cse'
    near:
      before: 0
      after: 5
      pattern: 'Error: (?<reason>[^\n]+)'
wraps: reason
about: none
fallback: true
symptom: true
priority: -25
subject: Container Service Extension
cause: The CSE client reported an error. When the error comes from the server, its debug log has the traceback.
steps:
  - use: cse-check-server
  - use: cse-server-errors
  - text: Fix what the traceback names.
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - use: repeat-operation
source: https://github.com/vmware-archive/container-service-extension/issues/147
examples:
  matches:
    - text: |-
        Usage: vcd cse cluster list [OPTIONS]

        Error: The tide is out
      expect: { value: tide is out }
  ignores:
    - 'Usage: vcd cse cluster list [OPTIONS]'
