format: 1
id: kubernetes/image-pull-too-slow
title: >-
  The pull of {{#image}}image {{image}}{{/image}}{{^image}}an image{{/image}} times out before it finishes
severity: error
confidence: likely
match:
  - any: [context deadline exceeded, context canceled, unexpected EOF, pull QPS exceeded]
    pattern: '(?i)pull(?:ing)? (?:and unpack )?image|\bPullImage\b|ErrImagePull|ImagePullBackOff|ERROR ImagePull|resolve
      (?:reference|image)|response from daemon: (?:Get|Head|pull|manifest|unauth|toomany)|pinging (?:container|docker)
      registry|initializing source|docker: |error pulling|no matching manifest'
    unless:
      - $carvel
      - dial tcp
      - failed to do request
      - Client.Timeout
      - sandbox image
      - failed to resolve
      - pinging
    capture: $image-names
key: [image]
subject: Image {{image|or:of unknown name}}
cause: >-
  The pull from {{registry|or:the registry}} is interrupted or delayed before it completes. The image is large for the
  link or the node's disk, many pulls compete, or a proxy or firewall drops long transfers.
steps:
  - { route: Pull it in advance, use: pull-image, expect: 'If it finishes, the pod can use the image.' }
  - route: Allow more time
    use: change-runtime-setting
    text: >-
      If it is only slow, raise containerd's image_pull_progress_timeout. A nearer registry or a smaller image is the
      better fix.
  - use: await-image-pulled
source: kubernetes/kubernetes v1.34.3 (kubelet)
examples:
  matches:
    - text: >-
        Failed to pull image "harbor.example.net/shop/web:1.4": rpc error: code = Canceled desc = failed to copy:
        context canceled
      expect:
        image: shop/web:1.4
  ignores:
    - >-
      Failed to pull image "harbor.example.net/shop/web:1.4": failed to do request: Head "https://harbor.example.net/v2/shop/web/manifests/1.4":
      dial tcp 192.0.2.8:443: i/o timeout
