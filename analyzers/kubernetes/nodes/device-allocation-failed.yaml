format: 1
id: kubernetes/device-allocation-failed
title: The kubelet rejected a pod because it could not allocate its devices
severity: error
confidence: likely
match:
  - any: [Allocate failed due to, no healthy devices present, UnexpectedAdmissionError]
explains: [$pod-down]
subject: Pod {{pod|or:of unknown name}}
cause: >-
  The pod was scheduled, but the node could not give it the GPU, other device or pinned resource that it requests. After
  a reboot this happens when pods are admitted before the device plugin has registered; otherwise the plugin reports its
  devices unhealthy. A rejected pod is not retried.
steps:
  - text: See what the node offers now.
    command: kubectl get node {{node}} -o jsonpath='{.status.allocatable}'
    runOn: cluster
    risk: read-only
    expect: If the device count is 0, first repair the device plugin on that node.
  - use: renew-refused-pod
  - text: Check that no rejected pod is left.
    command: sleep 30 && reasons=$(kubectl get pods -n {{namespace}} -o 'jsonpath={.items[*].status.reason}') && ! echo
      "$reasons" | grep UnexpectedAdmissionError
    runOn: cluster
    risk: read-only
source: kubelet 1.34
examples:
  matches:
    - text: >-
        Pod was rejected: Allocate failed due to no healthy devices present; cannot allocate unhealthy devices
        nvidia.com/gpu, which is unexpected
  ignores: [Registered device plugin for nvidia.com/gpu with Kubelet]
