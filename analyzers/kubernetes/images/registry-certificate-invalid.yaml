format: 1
id: kubernetes/registry-certificate-invalid
title: >-
  The certificate of {{#registry}}registry {{registry}}{{/registry}}{{^registry}}the image registry{{/registry}}
  {{fault}}
severity: error
confidence: confirmed
match:
  - all: [certificate has expired or is not yet valid]
    pattern: &pulling '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR
      ImagePull|resolve (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging
      (?:container|docker) registry|initializing source|docker: |error pulling|no matching manifest'
    unless: $carvel
    capture: $image-names
    set:
      fault: has expired or is not yet valid
  - any: &words [$error-tls-name]
    pattern: *pulling
    unless: $carvel
    capture: $image-names
    set:
      fault: does not list that name among its SANs
  - all: [certificate has expired or is not yet valid]
    unless: [$carvel, failed to pull, ErrImagePull]
    near: &after-pull-line
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: $image-names
    set:
      fault: has expired or is not yet valid
    confidence: likely
  - all: [certificate has expired or is not yet valid]
    unless: $carvel
    pattern: &registry-url >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
    set:
      fault: has expired or is not yet valid
  - any: *words
    unless: [$carvel, failed to pull, ErrImagePull]
    near: *after-pull-line
    set:
      fault: does not list that name among its SANs
    confidence: likely
  - any: *words
    unless: $carvel
    pattern: *registry-url
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
    set:
      fault: does not list that name among its SANs
key: [registry, fault]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  The runtime refuses to pull {{image|or:images}} because the TLS certificate that it receives {{fault}}. It must be
  valid according to the node's clock, and have the exact host name or IP address of the image reference as a subject
  alternative name. A load balancer or ingress that serves its default certificate has the same effect.
steps:
  - text: Show the node's time and the certificate as it arrives.
    command: date -u; curl -kvI -m 10 https://{{registry}}/v2/
    runOn: node-shell
    risk: read-only
  - text: If the clock is right, reissue the certificate with every name that clients use, from the same CA so that
      nodes need no change. Loading it restarts the registry's front end.
    runOn: registry
    risk: disruptive
    byHand: each registry and issuer has its own way.
  - use: await-image-pulled
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": failed to do request: Head
        "https://harbor.example.net/v2/shop/web/manifests/1.4": x509: certificate has expired or is not yet valid
      expect:
        fault: has expired
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": failed to do request: Head
        "https://harbor.example.net/v2/shop/web/manifests/1.4": x509: certificate is valid for ingress.local, not
        harbor.example.net
      expect:
        fault: SANs
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        x509: certificate is valid for a.example.net, not b.example.net
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": x509: certificate is valid for a.example.net, not
        b.example.net'
  ignores:
    - >-
      Failed to pull image "harbor.example.net/shop/web:1.4": failed to do request: Head
      "https://harbor.example.net/v2/shop/web/manifests/1.4": x509: certificate signed by unknown authority
