format: 1
id: bosh/agent-action-failed
title: The BOSH agent failed
severity: error
confidence: likely
match:
  - all: ['Action Failed ']
    pattern: 'Action Failed \w+: (?:Task \S+ result: )?\S'
    capture:
      - $guid
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
wraps: true
key: [deployment, guid]
about: none
fallback: true
symptom: true
priority: -20
explains: [bosh/task-failed, bosh/error-reported, opsman/apply-changes-failed, tkgi/cluster-operation-failed]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: The agent on {{instance|or:an instance}} could not complete the Director's request.
steps:
  - use: bosh-read-agent-log
  - use: bosh-show-disks
  - text: Fix the last cause in the message.
    runOn: bosh-instance
    risk: changes
    byHand: the agent reports many kinds of failure in this form.
    forUnknownError: true
  - use: bosh-run-again
source: https://github.com/cloudfoundry/bosh/issues/2433
examples:
  matches:
    - text: >-
        Error 450001: Action Failed get_task: Task 5e result: Applying: Configuring job web: Running command: 'chown',
        stdout: '', stderr: 'chown: invalid user'
      expect: { value: invalid user }
  ignores: [Action get_task succeeded]
