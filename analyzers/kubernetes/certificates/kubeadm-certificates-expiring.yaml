format: 1
id: kubernetes/kubeadm-certificates-expiring
title: The control plane certificates expire within 30 days
severity: warning
confidence: confirmed
state: latent
match:
  - any: [admin.conf, apiserver, etcd-server]
    pattern: (?m)^\s*[\w.-]+\s+(?<expiry>\w{3} \d\d, \d{4} \d\d:\d\d \w+)\s+(?:[12]?\dd|\d+[hms])\s
subject: Certificates managed by kubeadm
cause: >-
  kubeadm lists certificates that expire on {{expiry}}. From then on the control plane stops working. An upgrade renews
  them, or they can be renewed by hand.
platforms: [kubeadm, supervisor]
steps: [{ use: renew-certificates, values: { notYetExpired: 'yes' } }]
source: kubernetes/website content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
references:
  - title: Certificate Management with kubeadm
    url: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
examples:
  matches:
    - text: apiserver                  Feb 27, 2025 16:00 UTC   12d       ca      no
  ignores: ['apiserver                  Feb 27, 2026 16:00 UTC   312d       ca      no']
