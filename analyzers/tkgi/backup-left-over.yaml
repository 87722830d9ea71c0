format: 1
id: tkgi/backup-left-over
title: An earlier BBR run left its folder on {{instance|or:a VM}}
severity: error
confidence: confirmed
match:
  - all: [bbr-backup already exists on instance]
    capture: ['exists on instance (?<instance>[\w-]+/[\w-]+)']
ask: [director, client, caFile, keyFile]
about: none
subject: BBR
cause: >-
  BBR removes /var/vcap/store/bbr-backup when it ends, and refuses to start while the folder is there. An earlier
  backup or restore was interrupted, or still runs. It may also have left jobs locked, so deleting the folder
  by hand is not enough.
steps:
  - text: Make sure that no other BBR run is in progress.
    runOn: same-place
    risk: read-only
  - route: A deployment
    text: Clean up, with BOSH_CLIENT_SECRET set. After a restore, write restore-cleanup.
    command: >-
      bbr deployment --target {{director}} --username {{client}} --deployment {{deployment}} --ca-cert {{caFile}}
      backup-cleanup
    runOn: bosh-cli
    risk: changes
  - route: A deployment
    text: Check that it can be backed up.
    command: >-
      bbr deployment --target {{director}} --username {{client}} --deployment {{deployment}} --ca-cert {{caFile}}
      pre-backup-check
    runOn: bosh-cli
    risk: read-only
  - route: The Director
    text: Clean up. After a restore, write restore-cleanup.
    command: bbr director --host {{director}} --username bbr --private-key-path {{keyFile}} backup-cleanup
    runOn: bosh-cli
    risk: changes
  - route: The Director
    text: Check that it can be backed up.
    command: bbr director --host {{director}} --username bbr --private-key-path {{keyFile}} pre-backup-check
    runOn: bosh-cli
    risk: read-only
source: pivotal-cf/docs-pks bbr-backup-clusters.html.md.erb
examples:
  matches:
    - text: Directory /var/vcap/store/bbr-backup already exists on instance master/0
      expect: { instance: master/0 }
  ignores: [Creating /var/vcap/store/bbr-backup on instance master/0]
