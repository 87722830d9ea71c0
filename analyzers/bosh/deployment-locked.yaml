format: 1
id: bosh/deployment-locked
title: Another BOSH task holds the lock{{#locked}} on {{locked}}{{/locked}}
severity: error
confidence: confirmed
match:
  - all: [Failed to acquire lock for]
    pattern: Failed to acquire lock for lock:\w+
    capture:
      - lock:\w+:(?<locked>[\w.-]+)
      - Locking task id is (?<holder>\d+)
    near: { before: 200, after: 0, capture: [$environment-above] }
  - any: [is acquired by another thread]
    pattern: 'lock:'
    near: { before: 200, after: 0, capture: [$context] }
  - all: [Bosh::Director::Lock::TimeoutError]
    near: { before: 200, after: 0, capture: [$context] }
key: [locked]
about: none
subject: BOSH Director{{#environment}} {{environment}}{{/environment}}
cause: >-
  The Director runs one changing task at a time for a deployment or release, and {{#holder}}task
  {{holder}}{{/holder}}{{^holder}}another task{{/holder}} held the lock. That is often an upgrade, an errand or the
  resurrector's scan and fix. The lock is released when that task ends.
steps:
  - text: See which locks are held, and by which task.
    command: bosh -e {{environment}} locks
    risk: read-only
  - route: Wait
    text: Follow the task that holds it until it ends.
    command: bosh -e {{environment}} task {{holder}}
    risk: read-only
  - route: Only if it is stuck
    text: Cancel it. It stops at its next checkpoint and may leave instances half updated.
    command: bosh -e {{environment}} cancel-task {{holder}}
    risk: disruptive
  - text: Check that the lock is gone, then run the operation again.
    command: locks=$(bosh -e {{environment}} locks --column=resource) && {{#locked}}! printf '%s\n' "$locks" | grep -w -F -e {{locked}}{{/locked}}{{^locked}}test -z "$locks"{{/locked}}
    risk: read-only
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/lock.rb; the first CLI's and older Directors' wordings
  are from memory
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Failed to acquire lock for lock:deployment:ledger uid: 7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47. Locking task id is 728, description: 'create deployment'
      expect: { command: cancel-task 728 }
    - text: 'Error 100: Redis lock lock:deployment:ledger is acquired by another thread'
  ignores:
    - Failed to acquire lock for /var/lib/dpkg
