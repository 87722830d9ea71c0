format: 1
id: bosh/persistent-disk-full
title: The persistent disk of {{instance|or:a BOSH VM}} is full
severity: error
confidence: confirmed
match:
  - all: [no space left on device, /var/vcap/store]
    unless: [/var/vcap/store/blobstore, /var/vcap/store/director]
    capture: [$guid, $instance]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
explains: [bosh/job-not-running, bosh/process-failing, bosh/lifecycle-script-failed]
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  A write under /var/vcap/store failed with no space left on the device. That is the instance's persistent disk, which
  stores its database, etcd data or container images, so its jobs fail until there is space. It can also be out of
  inodes.
steps:
  - text: See what uses the space. Do not delete database or etcd files to free space.
    command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'df -i /var/vcap/store; sudo du -xh -d 2 /var/vcap/store | sort -h | tail -n 15'
    risk: read-only
  - use: bosh-change-manifest
    text: >-
      Back up the data with the product's own tool, then choose a larger persistent disk. Each instance is down while
      BOSH copies its data.
  - use: bosh-check-vms
  - { use: bosh-check-disk, values: { mount: '/var/vcap/store' } }
source: pivotal-cf/docs-pks troubleshoot-issues.html.md.erb
examples:
  matches:
    - text: 'write /var/vcap/store/ledger/wal/000012.log: no space left on device'
  ignores:
    - 'write /var/vcap/data/tmp/x: no space left on device'
