format: 1
id: kubernetes/registry-speaks-plain-http
title: >-
  The runtime uses HTTPS, but {{#registry}}registry {{registry}}{{/registry}}{{^registry}}the image
  registry{{/registry}} serves plain HTTP
severity: error
confidence: confirmed
match:
  - any: &words [server gave HTTP response to HTTPS client, first record does not look like a TLS handshake]
    pattern: '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR ImagePull|resolve
      (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging (?:container|docker)
      registry|initializing source|docker: |error pulling|no matching manifest'
    unless: [$carvel, proxyconnect]
    capture: $image-names
  - any: *words
    unless: [$carvel, proxyconnect, failed to pull, ErrImagePull]
    near:
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: $image-names
    confidence: likely
  - any: *words
    unless: [$carvel, proxyconnect]
    pattern: >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: $image-names
key: [registry]
subject: Registry {{registry|or:of unknown name}}
cause: >-
  The registry has no TLS on that port, and the container runtime pulls only over HTTPS unless that host is configured
  as an insecure registry. Docker's insecure-registries setting does not apply to containerd or CRI-O.
steps:
  - text: Confirm that it answers without TLS.
    command: curl -sSI -m 10 http://{{registry}}/v2/
    runOn: node-shell
    risk: read-only
  - route: Give the registry TLS
    text: Install a certificate from a CA that the nodes trust, and restart the registry. Clients that use HTTP must
      then change.
    runOn: registry
    risk: disruptive
    byHand: each registry has its own way.
  - route: Allow HTTP for this host
    text: >-
      Only on a trusted network, because logins and images are sent unencrypted, tell containerd to use HTTP. This fails
      if the host has a hosts.toml already. containerd's config_path must be /etc/containerd/certs.d.
    command: mkdir -p /etc/containerd/certs.d/{{registry}} && (set -C; printf 'server = "http://%s"\n' {{registry}} >
      /etc/containerd/certs.d/{{registry}}/hosts.toml)
    runOn: every-node
    risk: changes
    notOn: $packaged-nodes
  - route: Allow HTTP for this host
    use: change-registry-setting
    text: >-
      Only on a trusted network, because logins and images are sent unencrypted, give http://{{registry|or:HOST}} as the
      registry's endpoint.
    onlyOn: $packaged-nodes
  - use: await-image-pulled
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": failed to do request: Head
        "https://harbor.example.net/v2/shop/web/manifests/1.4": http: server gave HTTP response to HTTPS client
      expect:
        registry: http://harbor.example.net/v2/
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        http: server gave HTTP response to HTTPS client
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": http: server gave HTTP response to HTTPS client'
  ignores: ['Get "https://10.0.0.4:8080/healthz": http: server gave HTTP response to HTTPS client']
