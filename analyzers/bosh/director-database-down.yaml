format: 1
id: bosh/director-database-down
title: The BOSH Director cannot use its database
severity: error
confidence: likely
match:
  - any:
      - PG::ConnectionBad
      - PG::UnableToSend
      - Sequel::DatabaseConnectionError
      - Sequel::DatabaseDisconnectError
      - Sequel::PoolTimeout
    near:
      before: 10
      after: 10
      any: [/packages/director, bosh-director, Director task, Director responded, 'Error 100:', '| Error: ']
about: none
ask: [megabytes, databaseProcess]
subject: The BOSH Director
cause: >-
  The Director gets no working connection to its database. With the built-in PostgreSQL, a full persistent disk or a
  failed upgrade of its data is the usual reason.
steps:
  - text: See its processes and disks.
    command: sudo /var/vcap/bosh/bin/monit summary; df -h /var/vcap/store
    runOn: bosh-director
    risk: read-only
  - { use: bosh-enlarge-director-disk, route: '/var/vcap/store is full, with Ops Manager' }
  - route: It was stopped
    text: >-
      Start the database job that monit lists as not monitored, unless someone stopped it for a backup or repair.
    command: sudo /var/vcap/bosh/bin/monit start {{databaseProcess}}
    runOn: bosh-director
    risk: changes
  - route: It fails to start, or is external
    text: >-
      Fix what the log of its database job, under /var/vcap/sys/log, reports, or the connection to an external database.
      Never delete files of the database to free space.
    runOn: bosh-director
    risk: changes
    byHand: only that log shows why it is down.
  - use: bosh-check-director
source: >-
  cloudfoundry/bosh src/bosh-director/lib/bosh/director/config.rb, src/bosh-director/lib/bosh/director/jobs/db_job.rb.
  Unverified: "PG::ConnectionBad", "PG::UnableToSend", "Sequel::PoolTimeout"
examples:
  matches:
    - text: 'Error 100: PG::ConnectionBad: could not connect to server: Connection refused'
  ignores:
    - PG::ConnectionBad in app/models/user.rb
