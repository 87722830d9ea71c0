format: 1
id: helm/kubernetes-version-unsupported
title: A Helm chart requires Kubernetes {{range}}, and the cluster is {{version}}
severity: error
confidence: confirmed
match:
  - all: [chart requires kubeVersion]
    pattern: 'kubeVersion: (?<range>[^\n]+?) which is incompatible with Kubernetes (?<version>[\w.+-]+)'
    near: { before: 4, after: 0, capture: [$typed-release] }
about: none
subject: A Helm chart
cause: >-
  The chart's kubeVersion does not allow {{version}}. Either the chart is too new or too old for the cluster, or the
  cluster's version has a vendor suffix after a dash, which only a range ending in -0 allows. helm template uses a
  built-in version unless it is given --kube-version.
steps:
  - text: See the cluster's version.
    command: kubectl version
    risk: read-only
  - text: List the versions of the chart, and choose one that supports {{version}}.
    command: helm search repo {{chart}} --versions
    runOn: same-place
    risk: read-only
  - use: helm-upgrade
source: helm/helm pkg/action/action.go
examples:
  matches:
    - text: >-
        Error: INSTALLATION FAILED: chart requires kubeVersion: >=1.29.0-0 which is incompatible with Kubernetes
        v1.27.5
      expect:
        version: v1.27.5
  ignores: ['Server Version: v1.27.5']
