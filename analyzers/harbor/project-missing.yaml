format: 1
id: harbor/project-missing
title: >-
  {{#project}}Harbor has no project {{project}}{{/project}}{{^project}}The image's name has no Harbor project
  in it{{/project}}
severity: error
confidence: confirmed
match:
  - all: ['project ', ' not found']
    any: ['unauthorized: project']
    pattern: '(?i)unauthorized: project (?<project>[a-z0-9][\w.-]*) not found'
    capture: [$host]
  - all: ['bad request: invalid repository name']
    capture: [$host]
key: [project]
about: none
explains:
  - kubernetes/image-pull-failing
  - kubernetes/image-pull-unauthorized
  - kubernetes/image-not-found
subject: Harbor
cause: >-
  In Harbor the first part of a repository's path is a project, as in HOST/PROJECT/NAME, and a push does not create
  it. {{#project}}Harbor answers unauthorized for a project that does not exist, so other credentials will not
  help.{{/project}}{{^project}}This name has only one part, or characters that are not allowed.{{/project}}
steps:
  - text: List the projects. Each curl asks for the password of admin.
    command: curl -fsS -u admin 'https://{{harbor}}/api/v2.0/projects?page_size=100&with_detail=false'
    risk: read-only
  - if: project
    text: If the name is right, create the project, which is private.
    command: >-
      curl -fsS -u admin -X POST -H 'Content-Type: application/json' https://{{harbor}}/api/v2.0/projects -d '{"project_name":{{project|json}}
      }'
    risk: changes
  - unless: project
    text: Name the image HOST/PROJECT/NAME, in lower case.
    runOn: source
    risk: changes
    byHand: only you know the project.
  - use: repeat-operation
source: >-
  goharbor/harbor src/server/middleware/v2auth/auth.go, src/pkg/project/dao/dao.go, src/server/middleware/artifactinfo/artifact_info.go
examples:
  matches:
    - text: >-
        Error: POST https://reg.example.com/v2/tkg/pause/blobs/uploads/: UNAUTHORIZED: project tkg not found:
        project tkg not found
      expect: { project: tkg, harbor: reg.example.com }
    - text: 'unknown: bad request: invalid repository name: pause'
  ignores: ['unauthorized: unauthorized to access repository: tkg/pause, action: push']
