format: 1
id: kubernetes/mount-not-shared
title: A host path is not a shared mount, so mount propagation cannot be set up
severity: error
confidence: confirmed
match:
  - all: but it is not a shared
    capture: ['is mounted on \\*"?(?<path>/[^\s"\\]*)']
explains: [$pod-cannot-start]
subject: Node {{node|or:that runs the pod}}
cause: >-
  The pod asks for mountPropagation, as CSI drivers and node exporters do, but the mount that contains the path on the
  node is private. This is common on hosts without systemd, in WSL and in nested containers.
steps:
  - text: Make the mount shared, and repeat that at each boot.
    command: mount --make-rshared {{path}}
    risk: changes
    notOn: $built-nodes
  - {
      use: change-node-setting,
      text: 'The mount, or the path that the pod asks for, must be a shared one.',
      onlyOn: $built-nodes,
    }
  - use: await-node-pods
source: containerd
examples:
  matches:
    - text: 'failed to generate spec: path "/" is mounted on "/" but it is not a shared or slave mount'
  ignores: [/ is mounted on /dev/sda1]
