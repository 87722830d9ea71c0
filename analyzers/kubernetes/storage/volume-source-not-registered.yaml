format: 1
id: kubernetes/volume-source-not-registered
title: The kubelet reports {{source}} as not registered when it mounts a volume
severity: warning
confidence: possible
symptom: true
match:
  - all:
      - not registered
      - MountVolume.SetUp failed
    pattern: object \\*"(?<namespace>[a-z\d-]+)\\*"/\\*"(?<source>[\w.-]+)\\*" not registered
atLeast:
  lasting: 10m
defaults:
  namespace: [object.namespace]
subject: '{{namespace}}/{{source}}'
cause: >-
  This does not mean that {{source}} is missing. The kubelet tried to refresh a volume of a pod for which it is not
  tracking ConfigMaps and Secrets. Kubernetes 1.22 and 1.23 often report it for pods that have just finished, and it
  also appears briefly after a kubelet restart. It matters only if a pod stays in ContainerCreating; a pod that ran and
  failed has another cause.
steps:
  - text: See whether any pod is stuck.
    command: kubectl get pods -n {{namespace}} -o wide
    risk: read-only
    expect: If they are Running or Completed, no action is needed.
  - use: kubelet-log
    text: Continue only if a pod is stuck.
  - text: Fix what prevents the node from starting it.
    risk: changes
    byHand: this is a symptom, and the fix depends on its cause.
  - use: await-workload
source: kubernetes/kubernetes v1.34.3 (kubelet); https://github.com/kubernetes/kubernetes/issues/105204
examples:
  matches:
    - text: 'MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : object "shop"/"kube-root-ca.crt" not registered'
      expect:
        source: kube-root-ca.crt
  ignores:
    - 'MountVolume.SetUp failed for volume "settings" : configmap "till" not found'
