format: 1
id: bosh/task-failed
title: BOSH task{{#task}} {{task}}{{/task}} failed
severity: error
confidence: likely
match:
  - all: [to succeed but state is]
    pattern: Expected task '(?<task>\d+)' to succeed but state is '(?<state>error|timeout)'
    near:
      before: 200
      after: 0
      capture:
        - $context
        - $task-above
    capture: [$guid]
  - all: ['| Error: ']
    pattern: '\d\d:\d\d:\d\d \| Error: (?:Action Failed get_task: Task \S+ result: )?\S'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - any:
      - Failed updating job
      - Failed updating instance
      - Failed creating missing vms
      - Failed creating bound missing vms
      - Failed compiling packages
      - Failed preparing deployment
    pattern: 'Failed [a-z ]+ > [^:\n]+: (?:Action Failed get_task: Task \S+ result: )?\S'
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $task-above] }
wraps: true
key: [task]
about: none
fallback: true
symptom: true
explains: [tkgi/cluster-operation-failed, opsman/apply-changes-failed]
priority: -30
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A Director task for {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the deployment}}{{/guid}}
  {{#state}}ended in the state {{state}}{{/state}}{{^state}}failed{{/state}}. Bundlescope does not know a more exact cause; the
  task's debug log has the full error and what caused it.
steps:
  - use: bosh-read-task
  - use: bosh-save-debug-log
  - use: bosh-list-instances
  - text: Fix what the log reports, or add it to this bundle.
    runOn: bosh-config
    risk: changes
    byHand: Bundlescope does not know the cause of this failure.
    forUnknownError: true
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-cli director/task_client_request.go. Unverified: the first CLI's "Failed updating" and like wordings
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: The moon is in the wrong phase
        Task 731 error
        Updating deployment:
          Expected task '731' to succeed but state is 'error'
      expect: { reason: wrong phase, command: task 731 --debug }
    - text: |-
        Director task 40
          Failed updating job api > api/0 (canary): Unknown tide (00:00:09)
      expect: { reason: Unknown tide, command: task 40 }
  ignores:
    - |-
      Task 731 done
      Succeeded
