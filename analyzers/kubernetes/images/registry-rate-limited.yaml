format: 1
id: kubernetes/registry-rate-limited
title: >-
  Image pulls hit the rate limit of {{#registry}}registry {{registry}}{{/registry}}{{^registry}}the image
  registry{{/registry}}
severity: error
confidence: confirmed
priority: 5
match:
  - any: [toomanyrequests, 429 Too Many Requests, pull rate limit]
    pattern: '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR ImagePull|resolve
      (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging (?:container|docker)
      registry|initializing source|docker: |error pulling|no matching manifest'
    unless: $carvel
    capture: $image-names
  - any: [toomanyrequests, 429 Too Many Requests, pull rate limit]
    unless: [$carvel, failed to pull, ErrImagePull]
    near:
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: $image-names
    confidence: likely
  - any: [toomanyrequests, 429 Too Many Requests, pull rate limit]
    unless: $carvel
    pattern: >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
  - any: [reached your pull rate limit, unauthenticated pull rate limit]
    unless: $carvel
    near:
      before: 8
      after: 0
      unless: [$other-pullers, push]
    confidence: likely
    capture: $image-names
key: [registry]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  The registry answers 429 Too Many Requests to the pull of {{image|or:an image}}. Docker Hub counts anonymous pulls by
  source address, so all nodes behind one NAT gateway or proxy share one limit, and imagePullPolicy Always or a latest
  tag uses it up faster. Pulls work again when the time window ends, until the next burst.
steps:
  - text: See which images the cluster pulls from where.
    command: kubectl get pods -A -o 'jsonpath={range .items[*].spec.containers[*]}{.image}{"\n"}{end}' | sort | uniq -c
      | sort -rn
    risk: read-only
  - { route: Use a local registry, use: use-local-registry }
  - { route: Log in, use: create-pull-secret, with: { secret: newSecret }, text: An account has a higher limit. }
  - { route: Log in, use: name-pull-secret, with: { secret: newSecret } }
  - use: await-image-pulled
source: canonical/hotsos tests/unit/fake_data_root/kubernetes (kubelet events)
examples:
  matches:
    - text: >-
        Failed to pull image "redis:7": unexpected status code
        https://registry-1.docker.io/v2/library/redis/manifests/7: 429 Too Many Requests
      expect:
        registry: registry-1.docker.io
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        unexpected status: 429 Too Many Requests
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": unexpected status: 429 Too Many Requests'
  ignores: ['Waited for 1.2s, the server returned 429 Too Many Requests']
