format: 1
id: harbor/database-password-changed
title: Harbor's database does not have the password that Harbor is set to use
severity: critical
match:
  - all: [failed to initialize database, password authentication failed for user]
    any: [register db Ping]
ask: [harbor]
subject: Harbor
cause: >-
  Harbor's own PostgreSQL takes its password from the settings only once, when its data folder is empty. A later
  change in harbor.yml or the values, or a new install on an old volume, reaches the core but not the database.
  With an external database, compare the settings with that server instead.
steps:
  - route: Harbor runs in Docker Compose
    text: Give the database the password that is in harbor.yml. The command asks for it.
    command: docker exec -it harbor-db psql -U postgres -c '\password postgres'
    runOn: registry
    risk: changes
  - route: Harbor runs in Kubernetes
    text: Give the database the password that is in the values. The command asks for it.
    command: >-
      kubectl exec -it -n {{namespace}} statefulset/{{database}} -- psql -U postgres -c '\password postgres'
    runOn: cluster
    risk: changes
  - use: harbor-check-health
    text: The core retries automatically within a few minutes.
source: goharbor/harbor src/core/main.go, make/photon/db/{docker-entrypoint,initdb}.sh
examples:
  matches:
    - text: >-
        2026-01-05T02:00:07Z [FATAL] [/core/main.go:203]: failed to initialize database: register db Ping `default`,
        failed to connect to `host=postgresql user=postgres database=registry`: failed SASL auth (FATAL: password
        authentication failed for user "postgres" (SQLSTATE 28P01))
  ignores: ['FATAL: password authentication failed for user "shop"']
