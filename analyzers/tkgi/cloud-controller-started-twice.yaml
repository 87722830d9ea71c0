format: 1
id: tkgi/cloud-controller-started-twice
title: A second copy of the cloud controller manager uses its port on a TKGI master
severity: error
match:
  - all: [failed to create listener, address already in use]
    from: (?:^|/)(?:vsphere|aws)-cloud-controller-manager(?:\.stderr\.log|/\S*stderr)
defaults:
  instance: [origin.instance]
ask: [pid]
about: none
explains:
  - tkgi/cluster-operation-failed
  - bosh/task-failed
  - bosh/lifecycle-script-failed
  - bosh/job-not-running
  - bosh/process-failing
subject: Master {{instance|or:of unknown name}}
cause: >-
  If the API server is not up when the cloud controller manager starts, as in an upgrade, several copies of it
  can start. One keeps the port, while the one that monit watches exits, so the job counts as failed and the upgrade
  stops.
steps:
  - text: List the copies.
    command: bosh -e {{environment}} -d {{deployment}} ssh {{instance}} -c 'pgrep -af [c]loud-controller-manager'
    runOn: bosh-cli
    risk: read-only
  - text: Stop the one that runs, by its process id. monit starts a new one.
    command: bosh -e {{environment}} -d {{deployment}} ssh {{instance}} -c 'sudo kill {{pid|shell}}'
    runOn: bosh-cli
    risk: disruptive
  - use: bosh-check-vms
source: pivotal-cf/docs-pks release-notes.html.md.erb (1.18)
examples:
  matches:
    - files:
        master/vsphere-cloud-controller-manager/vsphere-cloud-controller-manager.stderr.log: |
          E0105 02:00:07.000000   41 run.go:74] "command failed" err="failed to create listener: failed to listen on 0.0.0.0:10258: listen tcp 0.0.0.0:10258: bind: address already in use"
  ignores:
    - >-
      failed to create listener: failed to listen on 0.0.0.0:6443: listen tcp 0.0.0.0:6443: bind: address already
      in use
