format: 1
id: bosh/disk-full
title: A BOSH operation ran out of disk space
severity: error
confidence: likely
fallback: true
about: none
priority: 26
match:
  - all: [no space left on device]
    unless: [inotify, keyring, /sys/fs/cgroup]
    capture:
      - (?:write|open|mkdir|sync|create) (?<path>/[^\s:"]+)
    near:
      before: 4
      after: 0
      pattern: "Action Failed \\w+:|L Error: |Task \\d+ \\| \\d\\d:|:25555|Performing request (?:GET|POST|PUT)|CPI '\\w+' method|\\bbosh (?:-[edn] |create-env|deploy|upload-)"
explains: [kubernetes/disk-full, bosh/cpi-error]
subject: Disk{{#path}} that holds {{path}}{{/path}}
cause: >-
  A write{{#path}} to {{path}}{{/path}} failed with no space left on the device. Releases and stemcells are unpacked
  under ~/.bosh on the machine that runs the CLI, and again on the Director; packages are unpacked on the instance. The
  stage that failed shows which of them is full.
steps:
  - text: Find the file system that is out of space or inodes, on the CLI's machine, the Director or the instance.
    command: df --output=target,size,pcent,ipcent -x overlay
    runOn: reporting-machine
    risk: read-only
    expect: One is at or near 100% in either column.
  - { use: bosh-clean-up, route: "The Director's disk is full" }
  - route: Another disk is full
    text: >-
      Enlarge that disk, or move off it what is not needed, such as old downloads and logs. Delete nothing under
      /var/vcap/store.
    runOn: reporting-machine
    risk: changes
    byHand: only you know which files can be removed.
  - use: bosh-run-again
source: The error text is ENOSPC; https://github.com/cloudfoundry-attic/cf-release/issues/648
examples:
  matches:
    - text: |-
        $ bosh create-env bosh.yml
        Extracting stemcell:
          write /home/ops/.bosh/tmp/image: no space left on device
      expect:
        path: /home/ops
  ignores:
    - 'write /var/lib/containerd/ingest/data: no space left on device'
