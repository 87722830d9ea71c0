format: 1
id: kubernetes/image-format-obsolete
title: The image is in the Docker schema 1 format, which the runtime no longer pulls
severity: error
confidence: confirmed
match:
  - all: is no longer supported since containerd
    pattern: media type
    capture: ['image \\*"(?<image>\w[^"\s\\]+)']
  - any:
      - Pulling Schema 1 images have been deprecated
      - Docker Image Format v1 and Docker Image manifest version 2, schema 1
    capture: ['image \\*"(?<image>\w[^"\s\\]+)']
ask: [newImage]
subject: Image {{image|or:of unknown name}}
cause: >-
  The manifest of the image is in the deprecated schema 1 format, which containerd 2 and recent Docker refuse. It
  typically appears after the nodes are upgraded.
steps:
  - text: Push it again in the schema 2 format, under a new tag. If a newer tag exists, skip this and use that.
    command: skopeo copy --format v2s2 docker://{{image}} docker://{{newImage}}
    runOn: registry-client
    risk: changes
  - use: set-pod-image
  - use: await-image-pulled
source: 'containerd/containerd client/pull.go. Unverified: the other wordings'
examples:
  matches:
    - text: >-
        media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd
        v2.1, please rebuild the image
  ignores: [Label "containerd.io/restart.logpath" is no longer supported since containerd v2.0.]
