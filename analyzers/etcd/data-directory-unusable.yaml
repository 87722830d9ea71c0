format: 1
id: etcd/data-directory-unusable
title: 'etcd cannot open its data directory: {{problem}}'
severity: critical
confidence: confirmed
match:
  - all: cannot access data directory
    any: [permission denied, read-only file system]
    capture: ['(?<denied>permission denied)', 'open (?<dataDir>/\S+)/\.touch']
    set:
      problem: it has no permission to write there
  - any:
      - 'fileutil: file already locked'
      - db file is flocked by another process
      - another etcd process is using
    unless: [purge, failed to lock file]
    confidence: likely
    set:
      problem: another etcd process holds it
explains:
  - etcd/unreachable
  - kubernetes/api-server-unreachable
  - kubernetes/container-crash-looping
  - kubernetes/pod-not-ready
ask: [etcdUser]
subject: etcd on {{node|or:a control plane node}}
cause: >-
  The member does not start, because {{problem}}. After a restore or a run by hand as root, the files often belong to
  the wrong user, or that process is still running.
steps:
  - text: See which etcd processes run, and as whom.
    command: ps -C etcd -o user,pid,lstart,args
    runOn: node-shell
    risk: read-only
  - text: See who owns the directory.
    command: ls -ld {{dataDir}} {{dataDir}}/member
    runOn: node
    risk: read-only
    notOn: [talos]
  - if: denied
    text: Give the directory back to the user that etcd runs as. Delete nothing in it.
    command: test -d {{dataDir}}/member && chown -R {{etcdUser}} {{dataDir}}
    runOn: node
    risk: changes
    notOn: [talos, supervisor]
  - unless: denied
    text: >-
      Stop the stray process, or make the disk writable again. A process that holds the lock may be the working member,
      and stopping it takes one vote from the cluster, so first check the other members and take a snapshot.
    runOn: node
    risk: disruptive
    byHand: only you know which process is the stray one.
    notOn: [talos, supervisor]
  - { use: reboot-node, onlyOn: [talos, supervisor] }
  - { text: Check etcd., command: kubectl get --raw=/readyz/etcd, runOn: cluster, risk: read-only }
source: etcd-io/etcd server/etcdserver/bootstrap.go, server/storage/backend.go and client/pkg/fileutil/lock.go
examples:
  matches:
    - text: 'etcdmain: cannot access data directory: open /var/lib/etcd/.touch: permission denied'
  ignores: ['failed to lock file 0001.wal: fileutil: file already locked']
