format: 1
id: harbor/log-container-down
title: Harbor's containers cannot start while harbor-log is not running
severity: error
match:
  - all: [failed to initialize logging driver, ':1514']
ask: [harbor]
about: none
subject: Harbor
cause: >-
  Every container of Harbor sends its log to the container harbor-log on port 1514, and Docker does not start one whose
  log has no receiver. After a reboot Docker starts them in any order, and does not try again. Docker Compose starts
  harbor-log first.
steps:
  - text: Start them in order.
    command: cd {{installFolder}} && docker compose up -d
    runOn: registry
    risk: changes
    expect: If harbor-log itself keeps restarting, read docker logs harbor-log.
  - use: harbor-check-health
source: >-
  goharbor/harbor make/photon/prepare/templates/docker_compose/docker-compose.yml.jinja; moby/moby daemon/logger
references:
  - title: Harbor installation and configuration
    url: https://goharbor.io/docs/latest/install-config/
examples:
  matches:
    - text: >-
        Error response from daemon: failed to create task for container: failed to initialize logging driver:
        dial tcp 127.0.0.1:1514: connect: connection refused
  ignores:
    - 'failed to initialize logging driver: dial tcp 127.0.0.1:24224: connect: connection refused'
