format: 1
id: opsman/apply-changes-failed
title: Apply Changes failed{{#deployment}} on {{deployment}}{{/deployment}}
severity: error
confidence: likely
match:
  - all: ['Exit Status: ', Finished "]
    any: [' deploy ', run-errand, create-env, upload-release, upload-stemcell, delete-deployment, update-cloud-config]
    pattern: 'Exit Status: [1-9]'
    capture: --deployment=(?<deployment>[\w.-]+)
    near: &context
      before: 200
      after: 0
      capture:
        - (?s).*(?:Using environment '|--environment=)(?<environment>[\w.:/-]+)
        - (?s).*(?:Using deployment '|\nDeployment '|^Deployment '|--deployment=|\bbosh (?:-e \S+ )?-d )(?<deployment>[\w.-]+)
        - '(?sm).*(?:^\s*Task |^Director task |task-id: |bosh task: )(?<task>\d+)(?:[\s,:]|$)'
  - all: [installation was unsuccessful]
    near: *context
key: [deployment]
defaults:
  deployment: [origin.deployment]
ask: [installation]
about: none
fallback: true
symptom: true
priority: -50
subject: Ops Manager
cause: >-
  Ops Manager stopped because a command that it ran{{#deployment}} for {{deployment}}{{/deployment}} ended with
  an error. This line only reports the exit status; the cause is in the lines above it in the installation log,
  or in the BOSH task that they name.
steps:
  - text: Find the id of the failed run.
    command: om installations
    risk: read-only
  - text: Save its whole log and add it to this bundle. The file can contain secrets.
    command: (umask 077; om installation-log --id {{installation}} > installation.log && test -s installation.log)
    risk: read-only
  - { use: bosh-save-debug-log, if: task }
  - text: >-
      Fix what the log reports, and apply changes again. Instances that change are restarted or recreated in turn.
    runOn: opsman
    risk: disruptive
    byHand: this line gives only an exit status.
  - use: opsman-check-run
source: >-
  pivotal-cf/om commands/apply_changes.go; the installation log in CNA-Tech/PKS-Ninja LabGuides/HarborPipelineInstal-IN4968
examples:
  matches:
    - text: '===== 2026-03-02 10:00:00 UTC Finished "/usr/local/bin/bosh --environment=10.9.0.2 --deployment=ledger deploy /tmp/ledger.yml"; Duration: 20s; Exit Status: 1'
      expect: { deployment: ledger }
    - text: 'could not execute "apply-changes": installation was unsuccessful'
  ignores:
    - '===== 2026-03-02 10:00:00 UTC Finished "/usr/local/bin/bosh --deployment=ledger deploy /tmp/ledger.yml"; Duration: 20s; Exit Status: 0'
