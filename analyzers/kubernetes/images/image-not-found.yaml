format: 1
id: kubernetes/image-not-found
title: '{{#image}}Image {{image}}{{/image}}{{^image}}An image{{/image}} does not exist in the registry'
severity: error
confidence: confirmed
match:
  - any: [not found, manifest unknown, name unknown]
    pattern: '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR ImagePull|resolve
      (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging (?:container|docker)
      registry|initializing source|docker: |error pulling|no matching manifest'
    unless: &other-causes
      - $carvel
      - no match for platform
      - no matching manifest
      - secret
      - executable file
      - content digest
      - snapshot
      - credential
      - no such host
    capture: $image-names
  - any: [not found, manifest unknown, name unknown]
    unless:
      - $carvel
      - no match for platform
      - no matching manifest
      - secret
      - executable file
      - content digest
      - snapshot
      - credential
      - no such host
      - failed to pull
      - ErrImagePull
    near:
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: $image-names
    confidence: likely
  - any: [not found, manifest unknown, name unknown]
    unless: *other-causes
    pattern: >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
  - any: [manifest unknown]
    unless: *other-causes
    near:
      before: 8
      after: 0
      unless: [$other-pullers, push]
    confidence: likely
    capture: $image-names
key: [image]
ask: [sourceImage]
subject: Image {{image|or:of unknown name}}
cause: >-
  The registry answers, but has no {{image|or:image of that name and tag}}: the manifest is not found. The tag or
  repository path is misspelt, the tag was never pushed or was removed by a retention rule, or, at an air-gapped site,
  this version was not copied to the local registry.
steps:
  - text: Look up the repository's tags in the registry's own interface, and compare the path and tag letter by letter.
    runOn: registry-client
    risk: read-only
  - use: restore-working-image
  - { route: The name is wrong, use: set-pod-image }
  - route: The name is right
    text: Copy the image to exactly that name, from where it was published. The kubelet retries automatically.
    command: skopeo copy --all docker://{{sourceImage}} docker://{{image}}
    runOn: registry-client
    risk: changes
  - use: await-image-pulled
source: >-
  containerd/containerd client/client.go; pivotal-cf/docs-pks release-notes.html.md.erb. Unverified: "name unknown".
examples:
  matches:
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": rpc error: code = NotFound desc = failed to resolve
        reference "harbor.example.net/shop/web:1.4": harbor.example.net/shop/web:1.4: not found
      expect:
        image: shop/web:1.4
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": reading manifest 1.4 in harbor.example.net/shop/web:
        manifest unknown
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        manifest unknown
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": manifest unknown'
  ignores:
    - 'Failed to pull image "harbor.example.net/shop/web:1.4": no match for platform in manifest: not found'
