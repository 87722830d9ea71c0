format: 1
id: kubernetes/image-cleanup-failing
title: The image disk is nearly full and the kubelet cannot free enough{{#node}} on {{node}}{{/node}}
severity: warning
confidence: confirmed
match:
  - any:
      - failed to garbage collect required amount of images
      - FreeDiskSpaceFailed
      - Insufficient free disk space on the node
subject: Node {{node|or:of unknown name}}
cause: >-
  The file system for images is above the kubelet's clean-up threshold (85% by default), and too few images are unused
  to bring it down. Something else fills the disk, or it is too small for the images in use. Evictions follow if it
  keeps filling.
steps: [{ use: free-node-disk }, { use: check-disk-room }]
source: 'kubernetes/kubernetes v1.34.3 (kubelet). Unverified: "Insufficient free disk space on the node".'
examples:
  matches:
    - text: >-
        Warning  ImageGCFailed  3m  kubelet  failed to garbage collect required amount of images. Wanted to free
        912340582 bytes, but freed 0 bytes
  ignores: [Warning  InvalidDiskCapacity  3m  kubelet  invalid capacity 0 on image filesystem]
