format: 1
id: kubernetes/image-wrong-platform
title: >-
  {{#image}}Image {{image}}{{/image}}{{^image}}An image{{/image}} is not built for the node's architecture or operating
  system
severity: error
confidence: confirmed
match:
  - any:
      - no match for platform in manifest
      - no matching manifest for
      - no image found in manifest list for architecture
      - no image found in image index for architecture
    capture: $image-names
key: [image]
subject: Image {{image|or:of unknown name}}
cause: >-
  The image's index has no variant for the platform of {{node|or:the node}}. It was built for another one only, such as
  arm64 on a laptop, only some variants were copied to this registry, or a Linux pod was scheduled to a Windows node.
steps:
  - text: See the nodes' platforms.
    command: kubectl get nodes -L kubernetes.io/arch,kubernetes.io/os
    risk: read-only
  - text: See the image's platforms.
    command: docker manifest inspect {{image}}
    runOn: registry-client
    risk: read-only
    expect: If other nodes fit it, a nodeSelector on those labels is enough.
  - use: restore-working-image
  - {
      route: Use an image that fits,
      use: set-pod-image,
      text: 'Build it for that platform, or copy it with every platform.',
    }
  - use: await-image-pulled
source: >-
  containerd/containerd core/images/handlers.go. Unverified: "no matching manifest for", "no image found in manifest
  list for architecture", "no image found in image index for architecture".
examples:
  matches:
    - text: 'Failed to pull image "harbor.example.net/shop/web:1.4": no match for platform in manifest: not found'
      expect:
        image: shop/web:1.4
  ignores: ['Failed to pull image "harbor.example.net/shop/web:1.4": manifest unknown']
