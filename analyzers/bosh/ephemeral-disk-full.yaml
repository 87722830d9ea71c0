format: 1
id: bosh/ephemeral-disk-full
title: The ephemeral disk of {{#compiling}}a BOSH compilation VM{{/compiling}}{{^compiling}}{{instance|or:a BOSH
  VM}}{{/compiling}} is full
severity: error
confidence: likely
match:
  - all: [no space left on device]
    any: [/var/vcap/data, /var/vcap/sys/log, Action Failed get_task]
    unless: [/var/vcap/store, /var/vcap/data/director]
    capture: [$guid, $instance, (?<compiling>Compiling package)]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [no space left on device]
    unless: [/var/vcap/store, /var/vcap/data/director]
    near:
      before: 4
      after: 0
      all: [Action Failed get_task, /var/vcap/data]
      unless: [/var/vcap/store, /var/vcap/data/director]
      capture: [(?<compiling>Compiling package)]
key: [deployment, guid]
about: none
explains: [bosh/job-not-running, bosh/process-failing, bosh/compilation-failed]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A write under /var/vcap/data failed with no space left on the device. That disk stores logs, packages and temporary
  files, and an update needs space for the old and new packages at once. Fast-growing logs or a VM type with a small
  disk are the usual reasons.
steps:
  - unless: compiling
    text: See what uses the space.
    command: >-
      bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh
      {{instance}} -c 'df -h; sudo du -xh -d 3 /var/vcap/data | sort -h | tail -n 15'
    risk: read-only
  - route: Old logs fill it
    unless: compiling
    text: >-
      Delete the rotated logs that are over two days old, once you have those that you need. They cannot be recovered.
    command: >-
      bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh
      {{instance}} -c 'sudo find /var/vcap/data/sys/log -xdev -type f -name "*.gz" -mtime +2 -delete'
    risk: destructive
  - unless: compiling
    use: bosh-change-manifest
    text: To give it more space, choose a VM type with a larger disk, which recreates the VMs of that group.
  - { use: bosh-check-disk, unless: compiling, values: { mount: '/var/vcap/data' } }
  - use: bosh-change-cloud-config
    if: compiling
    text: The compilation VMs must have a VM type with a larger disk.
  - { use: bosh-run-again, if: compiling }
source: cloudfoundry/bosh-agent platform/linux_platform.go (the layout); the error text is ENOSPC
examples:
  matches:
    - text: 'write /var/vcap/data/sys/log/billing/billing.log: no space left on device'
    - text: >-
        Action Failed get_task: Task 7 result: Compiling package ledger: Running command: 'tar czf
        /var/vcap/data/tmp/out .', stdout: '', stderr: '

        gzip: stdout: No space left on device
      expect: { title: compilation VM }
  ignores:
    - 'write /var/vcap/store/db: no space left on device'
