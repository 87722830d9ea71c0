format: 1
id: harbor/database-newer
title: Harbor's database was migrated by a newer Harbor than the one that starts
severity: critical
confidence: confirmed
match:
  - all: [no migration found for version]
    any: [failed to migrate, Failed to upgrade schema, failed to initialize database]
    pattern: no migration found for version (?<version>\d+)
    near:
      any: [/core/main.go, /common/dao/pgsql.go, standalone-db-migrator, harbor]
      before: 1
      after: 1
ask: [harbor]
subject: Harbor
cause: >-
  The schema is at version {{version}}, for which this core has no migration. Harbor migrates only forward, so rolling
  back the images or the Helm release does not roll back the database.
steps:
  - route: Harbor runs in Docker Compose
    text: Read the schema's version.
    command: docker exec harbor-db psql -U postgres -d registry -c 'select * from schema_migrations'
    runOn: registry
    risk: read-only
  - route: Harbor runs in Kubernetes
    text: Read the schema's version.
    command: >-
      kubectl exec -n {{namespace}} statefulset/{{database}} -- psql -U postgres -d registry -c 'select * from
      schema_migrations'
    runOn: cluster
    risk: read-only
  - text: >-
      Deploy the newer Harbor again. To stay on the older one, restore the database from before the upgrade instead,
      which loses what was pushed since.
    runOn: source
    risk: disruptive
    byHand: it must be done in the way that Harbor was installed.
  - use: harbor-check-health
source: >-
  goharbor/harbor src/common/dao/pgsql.go; golang-migrate/migrate migrate.go; goharbor/website docs/administration/upgrade/roll-back-upgrade.md
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [FATAL] [/core/main.go:208]: failed to migrate the database, error: no migration
        found for version 150: read down for version 150 .: file does not exist
      expect: { version: '150' }
  ignores: ['2026-01-05T02:00:07Z [INFO] [/common/dao/pgsql.go:137]: No change in schema, skip.']
