format: 1
id: kubernetes/sub-path-unusable
title: >-
  The kubelet cannot prepare the subPath of {{#volume}}volume {{volume}}{{/volume}}{{^volume}}a volume{{/volume}}
severity: error
confidence: likely
match:
  - any: [failed to prepare subPath for, failed to create subPath directory]
    capture: ['volumeMount \\*"(?<volume>[\w.-]+)']
explains:
  - kubernetes/container-crash-looping
  - kubernetes/pod-not-ready
  - kubernetes/container-configuration-invalid
  - kubernetes/pod-sandbox-failing
defaults:
  namespace: [Pod.namespace]
  node: [object.node, origin.node]
subject: Pod {{pod|or:of unknown name}}
cause: >-
  The container mounts a subPath that the kubelet cannot create or bind. The volume is read-only or an NFS export
  squashes root, the mount is stale, or the ConfigMap or Secret behind it was changed after the pod started.
steps:
  - use: kubelet-log
    text: Only the kubelet logs the underlying error.
  - route: The mount is stale, or its ConfigMap changed
    text: Delete the pod, so that its replacement mounts it again. Its other containers stop.
    command: >-
      kubectl -n {{namespace}} get pod {{pod}} -o 'jsonpath={.metadata.ownerReferences[*].kind}' | grep . && kubectl -n
      {{namespace}} delete pod {{pod}}
    risk: disruptive
    expect: It refuses a pod that no controller would recreate.
  - route: The directory cannot be created
    use: change-pod-template
    text: Correct the subPath, or create its directory on the volume.
  - use: await-workload
source: kubelet 1.17 and 1.34
examples:
  matches:
    - text: 'Error: failed to prepare subPath for volumeMount "conf" of container "web"'
  ignores: [Cleaning up subpath mounts for pod web-0]
