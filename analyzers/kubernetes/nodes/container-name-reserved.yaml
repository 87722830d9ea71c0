format: 1
id: kubernetes/container-name-reserved
title: The runtime still reserves the name of a container from an earlier attempt
severity: error
confidence: likely
match:
  - any: [failed to reserve container name, failed to reserve sandbox name, name is reserved]
  - all: [is already in use by container, k8s_]
priority: -10
explains: [$pod-cannot-start]
subject: Node {{node|or:that runs the pod}}
cause: >-
  An earlier request to create this container timed out or was interrupted, and the runtime keeps its name reserved, so
  each retry is refused. The usual reason is a slow or overloaded disk under the runtime; a crash of the node can also
  leave the record behind.
steps:
  - text: See whether the node waits on its disk.
    command: vmstat 2 5
    runOn: node-shell
    risk: read-only
    expect: A high wa column means that the disk is the bottleneck. Reduce its load first.
  - { use: renew-refused-pod, text: A new pod gets new names. }
  - use: await-node-pods
source: 'containerd/containerd internal/registrar/registrar.go. Unverified: the CRI-O and Docker wordings'
examples:
  matches:
    - text: >-
        Error: failed to reserve container name "web_web-0_shop_0a1b_0": name "web_web-0_shop_0a1b_0" is reserved for
        "77ac"
  ignores: [the label namespace is reserved for containerd]
