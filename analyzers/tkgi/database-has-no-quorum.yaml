format: 1
id: tkgi/database-has-no-quorum
title: The TKGI database cluster has lost its quorum
severity: critical
match:
  - all: [WSREP has not yet prepared node for application use]
    near:
      any:
        - pivotal.pks
        - pks-api
        - pks-db
        - cloudfoundry.identity.uaa
        - pivotal-container-service
      before: 30
      after: 30
  - all: [WSREP has not yet prepared node for application use]
    from: pivotal-container-service|pks-api|pks-db
about: none
explains: [tkgi/login-rejected]
subject: TKGI database
cause: >-
  The database VM that the TKGI API or UAA reached is not part of a working Galera cluster, and refuses queries. With
  three database VMs, they do not form one again automatically after most have stopped. Logins and tkgi commands fail,
  while the Kubernetes clusters keep running.
steps:
  - text: See which database VMs run. Start any that are powered off.
    command: bosh -e {{environment}} -d {{deployment}} instances --ps
    runOn: bosh-cli
    risk: read-only
  - text: >-
      If all the VMs are up and none serves, form the cluster again from the one with the newest data. This restarts
      MySQL on each.
    command: bosh -e {{environment}} -d {{deployment}} run-errand bootstrap
    runOn: bosh-cli
    risk: disruptive
  - text: Check that the API answers.
    command: tkgi clusters
    risk: read-only
source: pivotal-cf/docs-pks release-notes.html.md.erb, shutdown-startup.html.md.erb
references:
  - title: TKGI 1.16 release notes
    url: >-
      https://docs.vmware.com/en/VMware-Tanzu-Kubernetes-Grid-Integrated-Edition/1.16/tkgi/GUID-release-notes.html
examples:
  matches:
    - text: "ERROR --- HikariPool: java.sql.SQLException: WSREP has not yet prepared node for application use\n\
        \tat org.cloudfoundry.identity.uaa.user.JdbcUaaUserDatabase.retrieveUserByName(JdbcUaaUserDatabase.java:90)"
  ignores: ['shop: ERROR 1047 (08S01): WSREP has not yet prepared node for application use']
