format: 1
id: kubernetes/image-pull-unauthorized
title: >-
  The pull from {{#registry}}registry {{registry}}{{/registry}}{{^registry}}the image registry{{/registry}} is
  refused: credentials are missing or not accepted
severity: error
confidence: confirmed
match:
  - any:
      - unauthorized
      - pull access denied
      - authentication required
      - no basic auth credentials
      - insufficient_scope
      - access to the resource is denied
      - access forbidden
      - invalid username/password
    pattern: &pulling '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR
      ImagePull|resolve (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging
      (?:container|docker) registry|initializing source|docker: |error pulling|no matching manifest'
    unless: [$carvel, toomanyrequests, proxyconnect]
    capture: $image-names
  # A mirror or a proxy also answers so for an image that it does not have.
  - all: [403 Forbidden]
    pattern: *pulling
    unless: [$carvel, toomanyrequests, proxyconnect]
    capture: $image-names
    confidence: likely
  - any: &words
      - unauthorized
      - pull access denied
      - authentication required
      - no basic auth credentials
      - insufficient_scope
      - access to the resource is denied
      - 403 Forbidden
      - access forbidden
      - invalid username/password
    unless: [$carvel, toomanyrequests, proxyconnect, failed to pull, ErrImagePull]
    near:
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: $image-names
    confidence: likely
  - any: *words
    unless: [$carvel, toomanyrequests, proxyconnect]
    pattern: >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
  - any:
      - pull access denied
      - no basic auth credentials
      - requested access to the resource is denied
      - unauthorized to access repository
    unless: [$carvel, toomanyrequests, proxyconnect]
    near:
      before: 8
      after: 0
      unless: [$other-pullers, push]
    confidence: likely
    capture: $image-names
key: [registry]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  Access to {{image|or:the image}} is denied as unauthorized. The pod has no imagePullSecret for exactly this registry
  host in its own namespace, the password or robot token has expired, or the account may not read that project. Many
  registries give the same answer for a repository that does not exist, so check the spelling too.
steps:
  - text: See which pull secrets the pod names, and which exist in its namespace.
    command: kubectl get pod -n {{namespace}} {{pod}} -o 'jsonpath={.spec.imagePullSecrets}{"\n"}'; kubectl get secrets
      -n {{namespace}} --field-selector type=kubernetes.io/dockerconfigjson
    risk: read-only
  - use: name-pull-secret
    if: unusedSecret
    with: { secret: unusedSecret }
    route: Use the pull secret that the namespace has
    text: The namespace has one pull secret, and the pod does not name it.
  - { route: Create a new pull secret, use: create-pull-secret, with: { secret: newSecret } }
  - { route: Create a new pull secret, use: name-pull-secret, with: { secret: newSecret } }
  - use: restore-working-image
  - use: await-image-pulled
source: >-
  containerd/containerd core/remotes/docker/errdesc.go, core/remotes/docker/resolver.go,
  core/remotes/docker/authorizer.go; kubernetes-sigs/kind site/content/docs/user/known-issues.md. Unverified: "403
  Forbidden", "access forbidden", "invalid username/password".
references:
  - title: Pull an image from a private registry
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
examples:
  matches:
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": pulling from host harbor.example.net failed with
        status code [manifests 1.4]: 401 Unauthorized
      expect:
        registry: harbor.example.net
    - text: >-
        Error response from daemon: pull access denied for shop/web, repository does not exist or may require 'docker
        login'
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        unexpected status: 401 Unauthorized
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": unexpected status: 401 Unauthorized'
  ignores:
    - 'error: You must be logged in to the server (Unauthorized)'
    - 'kubelet config: {"cacheUnauthorizedTTL":"30s","serializeImagePulls":true}'
