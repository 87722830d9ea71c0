format: 1
id: bosh/cpi-error
title: The BOSH CPI failed{{#method}} in {{method}}{{/method}}
severity: error
confidence: likely
match:
  - all: [CPI error, with message]
    capture:
      - with message '+(?<reason>[^\n]{1,}?)'+ in '+\w+'+ CPI
      - with message '+(?<reason>[^\n]{0,}[^\n'])
      - in '+(?<method>\w+)'+ CPI method
      - $guid
    near: { before: 200, after: 0, capture: [$context, $task-above] }
  - all: [method responded with error]
    pattern: CPI '(?<method>\w+)' method
    capture:
      - '"message":"(?<reason>[^"\n]{1,})'
      - $guid
    set: { createEnv: yes }
    near: { before: 200, after: 0, capture: [$context, $task-above] }
wraps: reason
key: [deployment, guid, method]
about: none
fallback: true
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  BOSH asked its cloud provider interface (CPI) for {{method|or:an operation}}, and the CPI returned an error. Look at
  the infrastructure, and at the CPI with its settings and account.
steps:
  - { use: bosh-save-cpi-log, unless: createEnv }
  - text: >-
      Look up the failed operation in the infrastructure's own task list (on vSphere, under Monitor, Tasks), and fix
      what it reports.
    runOn: infrastructure
    risk: changes
    byHand: Bundlescope does not know this error of the CPI.
    forUnknownError: true
  - { use: bosh-run-again, unless: createEnv }
  - if: createEnv
    text: Run create-env or Apply Changes again, with the same state file. The Director may be recreated.
    runOn: same-place
    risk: disruptive
    byHand: it needs the files and options that you gave it.
  - { use: bosh-check-director, if: createEnv }
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/external_cpi.rb; cloudfoundry/bosh-cli cloud/errors.go
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: Unknown CPI error 'Unknown' with message 'The operation is not allowed in the current state.' in 'attach_disk' CPI method
      expect: { method: attach_disk, command: task 731 --cpi }
    - text: 'CPI ''create_stemcell'' method responded with error: CmdError{"type":"Unknown","message":"Lease is in error state","ok_to_retry":false}'
      expect: { reason: Lease is in error state }
  ignores:
    - '[external-cpi] request: {"method":"info"}'
