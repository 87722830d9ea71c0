format: 1
id: cse/entity-busy
title: A Cloud Director object is busy with another task
severity: warning
confidence: likely
match:
  - any: [BUSY_ENTITY]
  - all: [is busy completing an operation]
about: none
fallback: true
explains: [$request-symptoms, cse/command-failed]
subject: Cloud Director
cause: >-
  Cloud Director runs one task at a time on a vApp, VM or gateway. This clears when the other task ends; if it
  continues, that task hangs.
steps:
  - text: List the running tasks.
    command: vcd task list RUNNING
    runOn: vcd-cli
    risk: read-only
  - text: >-
      Wait for that task, and repeat the operation. The provider should cancel it only if it is stuck: that can leave
      the object half changed.
    runOn: cloud-director-provider
    risk: changes
    byHand: a person must decide whether the task is stuck.
  - use: repeat-operation
source: 'Cloud Director, as quoted in its public clients. Unverified: "BUSY_ENTITY"'
examples:
  matches:
    - text: 'API Error: 400: The entity gateway edge-1 is busy completing an operation.'
  ignores: [The entity is ready]
