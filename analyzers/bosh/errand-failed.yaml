format: 1
id: bosh/errand-failed
title: Errand {{errand}} failed
severity: error
confidence: likely
match:
  - all: [completed with error]
    pattern: Errand [`'](?<errand>[^']+)' completed with error
    capture:
      - exit code (?<code>\d+)
      - $guid
    near: { before: 200, after: 0, capture: [$context, $task-above] }
key: [deployment, errand]
about: none
fallback: true
symptom: true
explains: [opsman/apply-changes-failed]
priority: -20
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The errand {{errand}} of {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment|or:the deployment}}{{/guid}}
  ran and exited with {{#code}}code {{code}}{{/code}}{{^code}}an error{{/code}}. BOSH only reports that; the reason is
  in the errand's own output.
steps:
  - text: Read the errand's stdout and stderr, and add them to this bundle.
    command: bosh -e {{environment}} task {{task}} --result
    risk: read-only
  - text: If it works on other deployments, as an upgrade of all clusters does, find the task that failed there.
    command: bosh -e {{environment}} tasks --recent=30
    risk: read-only
  - text: Correct what it reports.
    runOn: other-system
    risk: changes
    byHand: BOSH reports only the errand's exit code.
  - use: bosh-run-again
    text: An errand can restart or change what it works on.
  - text: Check that the newest run of {{errand}} succeeded.
    command: >-
      bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} tasks
      --recent=50 --column=description --column=result | grep -m 1 -F 'run errand {{errand}} ' | grep -E '[1-9][0-9]*
      succeeded, 0 errored, 0 canceled'
    risk: read-only
source: cloudfoundry/bosh-cli cmd/run_errand.go
examples:
  matches:
    - text: |-
        Using deployment 'ledger'
        Task 731 done
        Errand 'smoke-tests' completed with error (exit code 1)
        Exit code 1
      expect: { command: task 731 --result }
  ignores:
    - Errand 'smoke-tests' completed successfully (exit code 0)
