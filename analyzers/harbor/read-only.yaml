format: 1
id: harbor/read-only
title: Harbor is in read-only mode
severity: error
confidence: confirmed
match:
  - all: [The system is in read only mode]
    any: [Any modification is prohibited]
    capture: [$host]
about: none
subject: Harbor
cause: >-
  Harbor's setting Repository Read Only is on, so pushes and deletions are refused while pulls work. Its disk is not
  read-only. Administrators and backup jobs turn the setting on, as garbage collection did before Harbor 2.1, and one
  that is interrupted leaves it on.
steps:
  - text: Make sure that no backup, migration or garbage collection is running.
    runOn: registry
    risk: read-only
  - text: Turn it off. Each curl asks for the password of admin.
    command: >-
      curl -fsS -u admin -X PUT -H 'Content-Type: application/json' https://{{harbor}}/api/v2.0/configurations
      -d '{"read_only":false}'
    risk: changes
  - text: Check that it is off.
    command: 'curl -fsS -u admin https://{{harbor}}/api/v2.0/systeminfo | grep -E ''"read_only": ?false'''
    risk: read-only
source: goharbor/harbor src/server/middleware/readonly/readonly.go, api/v2.0/swagger.yaml
references:
  - title: Back up and restore Harbor
    url: https://goharbor.io/docs/2.6.0/administration/backup-restore/
examples:
  matches:
    - text: 'denied: The system is in read only mode. Any modification is prohibited.'
  ignores: ['the system is in read only mode, cancel the sweeping']
