format: 1
id: bosh/monit-not-answering
title: The agent of {{instance|or:an instance}} cannot control monit
severity: error
confidence: likely
match:
  - any:
      - 'Reloading jobSupervisor:'
      - 'Unmonitoring services:'
      - 'Starting Monitored Services:'
      - 'Stopping Monitored Services:'
      - 'Getting monit status:'
      - Getting monit incarnation
    pattern: '(?i)Action Failed|result: |error'
    unless: [Timed out waiting for services, errored]
    capture: [$guid]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The agent's request to monit, on local port 2822, failed. Common reasons: monit is down or busy with a start or stop
  script that hangs, or a job's monit file has an error that stops it from reloading.
steps:
  - text: Check the monit files and read its log.
    command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'sudo /var/vcap/bosh/bin/monit -t; sudo tail -n 60 /var/vcap/monit/monit.log'
    risk: read-only
  - text: Correct the monit file or the hanging script that it names.
    runOn: bosh-config
    risk: changes
    byHand: they belong to the job's release.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh-agent jobsupervisor/monit_job_supervisor_test.go, jobsupervisor/monit_job_supervisor.go. Unverified:
  "Reloading jobSupervisor:", "Unmonitoring services:", "Starting Monitored Services:", "Stopping Monitored Services:"
examples:
  matches:
    - text: >-
        Error 450001: Action Failed get_task: Task 5e result: Applying: Reloading jobSupervisor: Failed to reload monit:
        before=1 after=1
  ignores: [Reloading jobSupervisor]
