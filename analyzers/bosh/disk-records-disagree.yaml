format: 1
id: bosh/disk-records-disagree
title: The agent and the Director disagree on the persistent disk of {{instance|or:an instance}}
severity: error
confidence: confirmed
match:
  - all: ['has invalid disks: agent reports']
    capture:
      - "'(?<instance>[\\w.-]+/[\\w-]+)[^']*'+ has invalid"
      - agent reports [`'](?<mounted>[\w.=-]+)'
      - record shows [`'](?<recorded>[\w.=-]+)'
      - $guid
      - $instance
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Inconsistent mount information]
    capture: [$guid, $instance]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  The agent has {{mounted|or:no disk or another disk}} mounted, while the Director's record says {{recorded|or:something
  else}}. Common reasons: a disk migration or attachment was interrupted. Either disk may have the current data, so keep
  both.
steps:
  - text: See what is mounted and how recent its data is.
    command: bosh -e {{environment}} -d {{#guid}}service-instance_{{guid}}{{/guid}}{{^guid}}{{deployment}}{{/guid}} ssh {{instance}} -c 'df -h /var/vcap/store; sudo ls -lt /var/vcap/store'
    risk: read-only
  - text: Copy both disks. On a TKGI control plane they contain etcd, so involve the vendor.
    runOn: infrastructure
    risk: changes
    byHand: each infrastructure has its own way to copy a disk.
  - use: bosh-cloud-check
    text: >-
      Only if the recorded disk{{#recorded}}, {{recorded}},{{/recorded}} has the current data, reattach it, which
      interrupts the instance. If the other has it, stop and ask the vendor.
  - use: bosh-run-again
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/disk_manager.rb and problem_handlers/mount_info_mismatch.rb
references: [{ title: Repairing VMs with cloud check, url: 'https://bosh.io/docs/cck/' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:16:00 | Error: 'db/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0)' has invalid disks: agent reports 'disk-a1' while director record shows 'disk-b2'
      expect: { mounted: disk-a1 }
  ignores:
    - 'Scanning 2 persistent disks: 2 OK, 0 missing, 0 inactive, 0 mount-info mismatch'
