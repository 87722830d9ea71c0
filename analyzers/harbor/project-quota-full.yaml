format: 1
id: harbor/project-quota-full
title: >-
  The Harbor project{{#project}} {{project}}{{/project}} has reached its storage quota{{#limit}} of {{limit}}{{/limit}}
severity: error
confidence: confirmed
match:
  - all: [will exceed the configured upper limit of]
    capture:
      - upper limit of (?<limit>[\d.]+ \w+)
      - current usage of (?<used>[\d.]+ \w+)
      - $image
key: [project]
ask: [quotaId, bytes]
about: none
subject: Harbor project {{project|or:of unknown name}}
cause: >-
  Each Harbor project has its own quota, separate from the free space on the disk.{{#used}} This one uses
  {{used}}.{{/used}} Pushes and replication into it are refused, and pulls still work. Deleting a tag frees nothing: the
  artifact must be deleted, and untagged artifacts count too.
steps:
  - text: Find the id of the project's quota. Each curl asks for the password of admin.
    command: >-
      curl -fsS -u admin 'https://{{harbor}}/api/v2.0/quotas?reference=project&sort=-used.storage&page_size=100'
    risk: read-only
  - route: Raise the quota
    text: If the storage has space, raise the quota. Give it in bytes.
    command: >-
      curl -fsS -u admin -X PUT -H 'Content-Type: application/json' https://{{harbor}}/api/v2.0/quotas/{{quotaId}}
      -d '{"hard":{"storage":{{bytes}} } }'
    risk: changes
  - route: Free space
    text: >-
      Delete artifacts that nothing uses, or give the project a retention rule. Deleted images cannot be pulled
      again.
    runOn: registry
    risk: destructive
    byHand: only their owners know which can be deleted.
  - use: repeat-operation
source: goharbor/harbor src/pkg/quota/errors.go, api/v2.0/swagger.yaml
examples:
  matches:
    - text: >-
        denied: adding 41.3 MiB of storage resource, which when updated to current usage of 9.9 GiB will exceed
        the configured upper limit of 10.0 GiB.
      expect: { limit: 10.0 GiB }
  ignores: [quota usage of project shop refreshed]
