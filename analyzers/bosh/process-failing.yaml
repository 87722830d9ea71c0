format: 1
id: bosh/process-failing
title: '{{#process}}Process {{process}}{{/process}}{{^process}}A process{{/process}} is not running on {{instance|or:a BOSH VM}}'
severity: error
confidence: confirmed
resources:
  - kind: BoshProcess
    failing: true
    when: "!self.state.matches('(?i)^(starting|initializing|stopped)')"
    values:
      process: self.process
      state: self.state
      instance: self.instance
      deployment: self.deployment
      environment: self.environment
    cite: [state]
  - kind: BoshInstance
    failing: true
    when: self.state == 'failing'
    values: { state: self.state, deployment: self.deployment, environment: self.environment }
    cite: [state]
  - kind: MonitProcess
    failing: true
    when: "!self.state.matches('(?i)initializing|pending')"
    values: { process: self.process, state: self.state }
    cite: [state]
key: [deployment]
defaults:
  instance: [BoshInstance.name, origin.instance]
symptom: true
notRunning: process
subject: '{{#deployment}}BOSH deployment {{deployment}}{{/deployment}}{{^deployment}}A BOSH VM{{/deployment}}'
cause: >-
  monit reports {{process|or:a process}} as {{state|or:failing}}{{#instance}} on {{instance}}{{/instance}}. It restarts
  a process that exits, so one that stays down is failing at every start or was stopped. The reason is in the job's
  stderr log under /var/vcap/sys/log; a full disk, an expired certificate and an unreachable dependency are common.
steps:
  - { use: bosh-fetch-logs, if: instance }
  - text: Rule out a full disk.
    command: df -h
    runOn: bosh-instance
    risk: read-only
    expect: No file system is near 100%.
  - text: See what monit tried.
    command: sudo tail -n 60 /var/vcap/monit/monit.log
    runOn: bosh-instance
    risk: read-only
  - text: List the logs that were written last, and read the one of the failing job.
    command: sudo sh -c 'ls -lt /var/vcap/sys/log/*/*.log | head -n 20'
    runOn: bosh-instance
    risk: read-only
  - text: Correct what the log reports.
    runOn: bosh-config
    risk: changes
    byHand: only its log has the cause.
  - if: process
    text: >-
      If monit lists it as not monitored, it no longer tries. Start it, unless someone stopped it on purpose.
    command: sudo /var/vcap/bosh/bin/monit start {{process}}
    runOn: bosh-instance
    risk: changes
  - text: Check that every process runs.
    command: sudo /var/vcap/bosh/bin/monit summary | awk '/^Process/ { n++; print; if ($3 != "running") bad = 1 } END { exit bad || !n }'
    runOn: bosh-instance
    risk: read-only
source: cloudfoundry/bosh-cli cmd/instance_table.go; monit 5.33.0
examples:
  matches:
    - text: |
        Deployment 'ledger'

        Instance                                  Process  Process State  AZ  IPs
        api/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47  -        failing        z1  10.9.0.4
        ~                                         billing  failing        -   -
        ~                                         nginx    running        -   -
      expect:
        process: billing
        command: -d ledger logs api/
    - text: |
        The Monit daemon 5.2.5 uptime: 3d 2h 1m

        Process 'billing'                   Execution failed
        Process 'nginx'                     running
      expect: { process: billing }
  ignores:
    - |
      The Monit daemon 5.2.5 uptime: 1m

      Process 'billing'                   initializing
      Process 'nginx'                     running
