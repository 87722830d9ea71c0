format: 1
id: cse/cloud-director-error
title: Cloud Director refused a request
severity: error
confidence: likely
match:
  - all:
      - 'API Error: '
    pattern: 'API Error: [45]\d\d: \[ [\w-]+ \] (?<reason>[^\n]{1,})'
    capture:
      - \[ (?<request>[\w-]+) \]
  - all:
      - 'Status code: '
    pattern: 'Status code: [45]\d\d/(?:[A-Z_]+|None), (?:\[ [\w-]+ \] )?(?<reason>[^\n]{1,})'
    capture:
      - \[ (?<request>[\w-]+) \]
wraps: reason
about: none
fallback: true
symptom: true
priority: -15
explains: [cse/command-failed]
subject: Cloud Director
cause: >-
  Cloud Director was reached, and answered with this error. Use the ID in brackets to find the request in the logs of
  its cells.
steps:
  - text: Find the request.
    command: grep -F {{request}} /opt/vmware/vcloud-director/logs/vcloud-container-debug.log | tail -n 40
    runOn: cloud-director-cell
    risk: read-only
  - text: Fix what it reports, and repeat the operation.
    runOn: cloud-director
    risk: changes
    byHand: the fix depends on what the steps above show.
    forUnknownError: true
  - use: repeat-operation
source: >-
  vmware/container-service-extension container_service_extension/client/cse_client/cse_client.py ("Status code"); "API
  Error" as quoted in public Cloud Director clients
examples:
  matches:
    - text: 'Status code: 400/BAD_REQUEST, [ 7a1b-44 ] The tide is out'
      expect: { value: 7a1b-44 }
  ignores:
    - 'Status code: 200/OK, fine'
