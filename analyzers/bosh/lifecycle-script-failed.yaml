format: 1
id: bosh/lifecycle-script-failed
title: The {{script}} script of {{job|or:a job}} failed{{#instance}} on {{instance}}{{/instance}}
severity: error
confidence: confirmed
match:
  - all: [scripts failed]
    pattern: \d+ of \d+ (?<script>pre-start|post-start|post-deploy|pre-stop|post-stop) scripts failed
    capture:
      - 'Failed Jobs: (?<jobs>(?<job>[\w-]+)(?:, [\w-]+)*)'
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid, script, job]
about: none
symptom: true
explains: [$failed-operations, bosh/process-failing]
priority: 20
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The {{script}} script of {{jobs|or:a job}} exited with an error, so BOSH stopped the deploy of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the
  deployment}}{{/guid}}. The task only names the job; the reason is in {{script}}.stderr.log or {{script}}.stdout.log
  in that job's log folder on the VM.
steps:
  - use: bosh-read-script-log
  - use: bosh-fetch-logs
  - text: >-
      Correct what the script reports. A post-start script is usually a health check, so look at the process that it
      waits for.
    runOn: other-system
    risk: changes
    byHand: the task names only the job, and its log has the cause.
  - use: bosh-run-again
source: cloudfoundry/bosh-agent agent/script/parallel_script.go
references: [{ title: Job lifecycle, url: 'https://bosh.io/docs/job-lifecycle/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:14:20 | Updating instance master: master/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0) (canary) (00:01:40)
                            L Error: Action Failed get_task: Task 9d1c result: 1 of 4 pre-start scripts failed. Failed Jobs: etcd. Successful Jobs: bpm, bosh-dns, syslog.
        Task 731 | 09:16:00 | Error: Action Failed get_task: Task 9d1c result: 1 of 4 pre-start scripts failed. Failed Jobs: etcd. Successful Jobs: bpm, bosh-dns, syslog.
      expect:
        path: /var/vcap/sys/log/etcd/pre-start.stderr.log
        command: ssh master/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47
    - text: 'Instance provisioning failed: There was a problem completing your request. service: p.pks, service-instance-guid: 2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9, task-id: 88, operation: create, error-message: 1 of 2 post-start scripts failed. Failed Jobs: kubelet. Successful Jobs: bosh-dns.'
      expect:
        command: -d service-instance_2f9b6d10-c4a7-4e83-b552-08d1e7a3c6f9
  ignores:
    - 'Error: 1 of 2 drain scripts failed. Failed Jobs: kubelet.'
