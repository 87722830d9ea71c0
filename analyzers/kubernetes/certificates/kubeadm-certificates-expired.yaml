format: 1
id: kubernetes/kubeadm-certificates-expired
title: The control plane certificates have expired
severity: critical
confidence: confirmed
priority: 50
match:
  - all: <invalid>
    any:
      - admin.conf
      - apiserver
      - controller-manager.conf
      - etcd-healthcheck-client
      - etcd-peer
      - etcd-server
      - front-proxy-client
      - scheduler.conf
    pattern: (?m)^\s*[\w.-]+\s+(?<expiry>\w{3} \d\d, \d{4} \d\d:\d\d \w+)\s+<invalid>
explains:
  - kubernetes/certificate-expired
  - kubernetes/api-server-unreachable
  - kubernetes/client-unauthorized
  - kubernetes/node-not-ready
  - etcd/unreachable
  - kubernetes/kubelet-certificate-expired
reach: cluster
subject: Certificates managed by kubeadm
cause: >-
  kubeadm lists certificates with no time left{{#expiry}}: they expired on {{expiry}}{{/expiry}}. They last a year and
  are renewed only by an upgrade or by hand. Until then the control plane's components cannot authenticate to each
  other, and kubectl is refused.
platforms: [kubeadm, supervisor]
steps: [{ use: renew-certificates }]
source: kubernetes/kubernetes v1.34.3 (kubeadm)
references:
  - title: Certificate Management with kubeadm
    url: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
examples:
  matches:
    - text: |
        CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
        admin.conf                 Feb 27, 2025 16:00 UTC   <invalid>       ca                      no
        apiserver                  Feb 27, 2025 16:00 UTC   <invalid>       ca                      no
      expect:
        expiry: Feb 27, 2025
  ignores: ['apiserver                  Feb 27, 2026 16:00 UTC   301d       ca      no']
