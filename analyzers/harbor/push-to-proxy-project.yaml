format: 1
id: harbor/push-to-proxy-project
title: Harbor project {{project}} is a proxy cache, and accepts no push
severity: error
confidence: confirmed
match:
  - all: [can not push artifact to a proxy project]
    pattern: 'to a proxy project: (?<project>[\w.-]*\w)'
    capture: [$host]
key: [project]
ask: [newProject]
about: none
subject: Harbor project {{project}}
cause: >-
  A proxy cache project only stores what Harbor has fetched from its upstream registry. No role may push to it, and it
  cannot be turned into a normal project.
steps:
  - text: >-
      Create a normal, private project, if you have none for these images. The command asks for the password of
      admin.
    command: >-
      curl -fsS -u admin -X POST -H 'Content-Type: application/json' https://{{harbor}}/api/v2.0/projects -d '{"project_name":{{newProject|json}}
      }'
    risk: changes
  - use: repeat-operation
    text: Tag the image for that project.
source: goharbor/harbor src/server/middleware/repoproxy/proxy.go
examples:
  matches:
    - text: 'denied: can not push artifact to a proxy project: hub'
      expect: { project: hub }
  ignores: ['artifact pulled through the proxy project: hub']
