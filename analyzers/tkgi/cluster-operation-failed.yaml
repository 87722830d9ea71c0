format: 1
id: tkgi/cluster-operation-failed
title: The {{operation|or:last operation}} of {{#cluster}}TKGI cluster {{cluster}}{{/cluster}}{{^cluster}}a cluster or service instance{{/cluster}} failed
severity: error
confidence: likely
match:
  - any: [There was a problem completing your request, Failed for bosh task]
    pattern: 'service-instance-guid|bosh task: \d'
    capture:
      - 'service-instance-guid: (?<guid>[\da-f-]{36})'
      - \[(?<guid>[\da-f-]{36})\] \w+ failed
      - '(?:task-id|bosh task): (?<task>\d+)'
      - 'operation: (?<operation>\w+)'
      - 'error-message: (?<reason>[^\n]{1,})'
    near:
      before: 12
      after: 12
      capture:
        - '(?m)^Name: +(?<cluster>\S+)'
        - '(?m)^UUID: +(?<guid>[\da-f-]{36})'
wraps: reason
resources:
  - kind: TkgiCluster
    failing: true
    when: self.status.phase.matches('(?i)fail|error') && self.listed
    values: { cluster: self.name, guid: self.uuid }
    cite: [status.phase]
key: [guid]
ask: [tkgiDeployment]
about: none
fallback: true
symptom: true
priority: -25
explains: [bosh/errand-failed, opsman/apply-changes-failed]
subject: '{{#cluster}}TKGI cluster {{cluster}}{{/cluster}}{{^cluster}}Service instance{{#guid}} {{guid}}{{/guid}}{{/cluster}}'
cause: >-
  The broker reports that BOSH could not finish the {{operation|or:operation}}{{#guid}} of
  service-instance_{{guid}}{{/guid}}. Its message wraps every kind of failure and may be truncated; the cause is in
  {{#task}}BOSH task {{task}}{{/task}}{{^task}}the deployment's last failed task, or else in the broker's log{{/task}}.
steps:
  - unless: task
    text: Find the deployment's failed task.
    command: bosh -e {{environment}} -d service-instance_{{guid}} tasks --recent=10
    runOn: bosh-cli
    risk: read-only
  - { use: bosh-read-task, expect: Add it to this bundle. }
  - use: bosh-list-instances
  - unless: task
    text: If no task was started, fetch the logs of the broker and the API.
    command: bosh -e {{environment}} -d {{tkgiDeployment}} logs pivotal-container-service
    runOn: bosh-cli
    risk: read-only
  - text: Fix what they report.
    runOn: other-system
    risk: changes
    byHand: the broker wraps every kind of failure in this message.
    forUnknownError: true
  - use: tkgi-run-again
source: pivotal-cf/on-demand-service-broker broker/errors.go and broker/last_operation.go
examples:
  matches:
    - text: 'Instance update failed: There was a problem completing your request. Please contact your operations team providing the following information: service: p.pks, service-instance-guid: 2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9, broker-request-id: 7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47, task-id: 912, operation: update'
      expect: { command: task 912, deployment: service-instance_2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9 }
  ignores:
    - Instance update completed
