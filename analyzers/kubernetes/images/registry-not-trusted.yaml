format: 1
id: kubernetes/registry-not-trusted
title: Nodes do not trust the certificate of {{#registry}}registry {{registry}}{{/registry}}{{^registry}}an image
  registry{{/registry}}
severity: error
confidence: confirmed
match:
  - all: pull
    any: [$error-tls-untrusted]
    unless: $carvel
    capture: &names
      - (?:Head|Get) "?https://(?:[^/"\s]+@)?(?<registry>[^/"\s@]+)/v2/
      - image "(?<registry>[\w-]+(?:[.:][\w-]+)+)/
  - any: [$error-tls-untrusted]
    unless: [$carvel, failed to pull, ErrImagePull]
    near:
      before: 2
      after: 0
      pattern: '(?i:failed to pull|ErrImagePull|failed to resolve ref)[^\n]*(?:\n[^\n]*)?\n\s*(?:[a-z]|"\S+": )[^\n]*$'
      unless: $carvel
      capture: *names
    confidence: likely
  - any: [$error-tls-untrusted]
    unless: $carvel
    pattern: >-
      (?:^\W*|failed to do request: |unexpected status (?:from|code) )(?:[A-Za-z]+ (?:request to
      )?\\*"?)?https?://[^/\s]+/v2/(?:\S+/(?:manifests|blobs)/|\\*"?: )|failed to fetch (?:anonymous|oauth) token
    near:
      before: 8
      after: 0
      unless: $other-pullers
    confidence: likely
    capture: *names
key: [registry]
subject: Registry {{registry|or:of unknown name}}
cause: >
  The container runtime{{#node}} on {{node}}{{/node}} does not trust the authority that signed the certificate of
  {{registry|or:the registry}}, so every pull from it fails. Either the registry has a private CA that was never given
  to the nodes, it serves its certificate without the intermediate ones, or a proxy in between signs with a CA of its
  own.
steps:
  - text: See who signed the certificate, as the node receives it.
    command: curl -kvI -m 10 https://{{registry}}/v2/
    runOn: node-shell
    risk: read-only
    expect: The issuer line names the CA to trust. If it names a proxy, trust that proxy's CA or exempt the registry
      from it.
  - text: Get that CA's certificate from its owner, copy it to the node, and check that it is the right one.
    command: curl -sSI -m 10 --cacert {{caFile}} https://{{registry}}/v2/
    runOn: node-shell
    risk: read-only
    expect: Any HTTP status, 401 included. A certificate error means that this is not the CA, or that an intermediate is
      missing.
  - use: trust-registry-ca
  - use: await-image-pulled
ask: [caFile]
needs:
  - kind: Event
    missing: Events
    collect: kubectl get events -A -o yaml > events.yaml
source: golang/go src/crypto/x509/verify.go
references:
  - title: 'containerd: Registry Configuration'
    url: https://github.com/containerd/containerd/blob/main/docs/hosts.md
examples:
  matches:
    - text: >
        E0412 08:15:02.114923 912 kuberuntime_image.go:55] "Failed to pull image" err="failed to do request: Head
        \"https://harbor.example.net/v2/shop/web/manifests/1.4\": tls: failed to verify certificate: x509: certificate
        signed by unknown authority" pod="shop/web-0"
      expect: { registry: harbor.example.net, pod: ^web-0 }
    - text: |
        Failed to pull image "reg.example.net/shop/web:1.4": rpc error: code = Unknown desc =
        x509: certificate signed by unknown authority
    - text: 'Head "https://reg.example.net/v2/shop/web/manifests/1.4": x509: certificate signed by unknown authority'
    - text: >-
        failed to pull image: Head "https://robot:made-up-password@reg.example.net/v2/shop/web/manifests/1.4": x509:
        certificate signed by unknown authority
      expect: { command: 'curl -kvI -m 10 https://reg.example.net/v2/' }
  ignores:
    - 'Unable to connect to the server: x509: certificate signed by unknown authority'
