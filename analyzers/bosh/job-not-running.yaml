format: 1
id: bosh/job-not-running
title: '{{#jobs}}Job {{jobs}}{{/jobs}}{{^jobs}}A job{{/jobs}} did not start on {{instance|or:an instance}}'
severity: error
confidence: confirmed
match:
  - all: [is not running after update]
    capture:
      - 'failed jobs: (?<jobs>[\w.-]*\w(?:, [\w.-]*\w)*)'
      - "[`'](?<instance>[\\w.-]+/[\\w-]+)[^']*' is not running"
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: { kind: BoshInstance, name: instance }
symptom: true
notRunning: jobs
explains: [$failed-operations, bosh/process-failing]
priority: 20
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  After updating {{instance|or:an instance}}, BOSH waited for its processes and {{jobs|or:at least one}} was not
  running when the watch time ended, so the deploy stopped there. The reason is in that job's own log: usually
  a bad setting or certificate, a service that it cannot reach, or a full disk.
steps:
  - use: bosh-read-monit
  - use: bosh-fetch-logs
  - { use: bosh-show-disks, expect: No file system is near 100%. }
  - text: Correct what the job's stderr log reports. Files edited on the VM are overwritten by the next deploy.
    runOn: bosh-config
    risk: changes
    byHand: the task names only the job, and its log has the cause.
  - use: bosh-run-again
source: cloudfoundry/bosh src/bosh-director/lib/bosh/director/starter.rb
references: [{ title: BOSH troubleshooting, url: 'https://bosh.io/docs/tips/#failed-job' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:14:20 | Updating instance api: api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0) (canary) (00:01:40)
                            L Error: 'api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0)' is not running after update. Review logs for failed jobs: billing, nginx
        Task 731 | 09:16:00 | Error: 'api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0)' is not running after update. Review logs for failed jobs: billing, nginx
      expect:
        jobs: billing, nginx
        command: -d ledger logs api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47
    - text: "Error 400007: `db/0' is not running after update"
      expect: { command: logs db/0 }
  ignores:
    - 'Task 731 | 09:14:20 | L starting jobs: api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0) (canary) (00:00:41)'
