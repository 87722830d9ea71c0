format: 1
id: vsphere/dual-stack-not-enabled
title: The vSphere cloud provider is given two IP families, but dual stack is not enabled
severity: error
confidence: confirmed
match:
  - all: [IP families specified for virtual center, ENABLE_ALPHA_DUAL_STACK]
about: none
explains: [vsphere/cloud-provider-config-invalid, kubernetes/cloud-provider-not-initialising]
reach: cluster
subject: The vSphere cloud provider
cause: >-
  vsphere.conf lists both ipv4 and ipv6 under ipFamily, which the cloud provider accepts only when its container has the
  variable ENABLE_ALPHA_DUAL_STACK. It stops at startup, so new nodes keep the uninitialized taint.
steps:
  - text: If the cluster is dual-stack, set the variable, which replaces the provider's pods. If not, list one family instead.
    values: { providerNamespace: kube-system }
    command: kubectl -n kube-system set env daemonset/{{cloudProvider}} ENABLE_ALPHA_DUAL_STACK=true
    runOn: cluster
    risk: disruptive
    edits: { kind: DaemonSet, name: cloudProvider, namespace: providerNamespace }
  - text: Check that it runs.
    command: kubectl -n kube-system rollout status daemonset/{{cloudProvider}} --timeout=5m
    runOn: cluster
    risk: read-only
  - use: check-provider-ids
source: kubernetes/cloud-provider-vsphere pkg/cloudprovider/vsphere/cloud.go
examples:
  matches:
    - text: >-
        F0301 10:00:00.000001 1 main.go:9] mulitple IP families specified for virtual center "vc.example.net" but
        ENABLE_ALPHA_DUAL_STACK env var is not set
  ignores:
    - 'ENABLE_ALPHA_DUAL_STACK: "true"'
