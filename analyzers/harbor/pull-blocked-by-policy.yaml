format: 1
id: harbor/pull-blocked-by-policy
title: >-
  The registry{{#harbor}} {{harbor}}{{/harbor}} refuses a pull with 412, as Harbor does for a project's policy
severity: error
match:
  - all: [412 Precondition Failed]
    any: [failed to pull, failed to resolve reference, failed to copy]
    unless: [configured policy, is not signed, configured as immutable]
    capture: [$image]
key: [harbor, project]
explains: [kubernetes/image-pull-failing, kubernetes/image-pull-unauthorized]
subject: Harbor project {{project|or:of unknown name}}
cause: >-
  Harbor answers 412 when the project's deployment security blocks an image: it prevents vulnerable or unscanned images,
  or allows only signed ones. containerd drops the text that says which. The pull secret and the image's name are not
  the cause.
steps:
  - text: Read the full reason. The command asks for the password of admin.
    command: >-
      curl -sS -u admin -H 'Accept: application/vnd.oci.image.index.v1+json, application/vnd.oci.image.manifest.v1+json,
      application/vnd.docker.distribution.manifest.v2+json' https://{{harbor}}/v2/{{project}}/{{repository}}/manifests/{{reference}}
    risk: read-only
  - text: Scan, patch or sign the image, as the reason says.
    runOn: registry
    risk: changes
    byHand: the fix depends on the policy that blocks it.
  - use: repeat-operation
source: >-
  goharbor/harbor src/lib/http/error.go (PROJECTPOLICYVIOLATION is 412), src/server/middleware/{vulnerable,contenttrust}
examples:
  matches:
    - text: >-
        Failed to pull image "reg.example.com/shop/web:4": failed to pull and unpack image "reg.example.com/shop/web:4":
        failed to resolve reference "reg.example.com/shop/web:4": unexpected status from HEAD request to https://reg.example.com/v2/shop/web/manifests/4:
        412 Precondition Failed
      expect: { harbor: reg.example.com, project: shop }
  ignores: ['PUT https://store.example.com/bucket/lock: 412 Precondition Failed']
