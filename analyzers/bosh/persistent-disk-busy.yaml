format: 1
id: bosh/persistent-disk-busy
title: A process prevents the persistent disk of {{instance|or:an instance}} from being unmounted
severity: error
confidence: confirmed
match:
  - all: [/var/vcap/store]
    any: [device is busy, target is busy]
    pattern: umount
    capture: [$guid, $instance]
    near: { before: 200, after: 0, capture: [$context, $instance-above] }
  - all: [Unmounting persistent disk]
    any: [device is busy, target is busy]
    near: { before: 200, after: 0, capture: [$context] }
key: [deployment, guid]
about: none
subject: BOSH deployment{{#guid}} service-instance_{{guid}}{{/guid}}{{^guid}}{{#deployment}} {{deployment}}{{/deployment}}{{/guid}}
cause: >-
  BOSH stopped the jobs and tried to unmount /var/vcap/store, but something still has files open there: a process that
  kept running after its job, a nested mount, or a login shell whose working directory is on that disk.
steps:
  - use: bosh-release-store
  - use: bosh-run-again
source: cloudfoundry/docs-bosh content/tips.md
references: [{ title: BOSH troubleshooting, url: 'https://bosh.io/docs/tips/#unmount-persistent-disk' }]
examples:
  matches:
    - text: |
        Using deployment 'ledger'
        Task 731 | 09:14:20 | Updating instance db: db/7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47 (0) (canary) (00:01:40)
                            L Error: Action Failed get_task: Task 41be result: Unmounting persistent disk: Running command: 'umount /dev/sdc1', stdout: '', stderr: 'umount: /var/vcap/store: target is busy.'
        Task 731 | 09:16:00 | Error: Action Failed get_task: Task 41be result: Unmounting persistent disk: Running command: 'umount /dev/sdc1', stdout: '', stderr: 'umount: /var/vcap/store: target is busy.'
    - text: "Unmounting persistent disk: Running command: 'umount /dev/sdc1', stderr: 'umount: /dev/sdc1: target is busy.'"
  ignores:
    - 'umount: /mnt/backup: device is busy'
