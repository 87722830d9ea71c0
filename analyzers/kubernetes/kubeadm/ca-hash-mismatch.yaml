format: 1
id: kubernetes/ca-hash-mismatch
title: The CA hash in the join command is not that of this cluster
severity: error
confidence: confirmed
priority: 20
match:
  - any: [cluster CA found in, none of the public keys, invalid discovery token CA certificate hash]
    pattern: (?i)cluster CA found|are pinned|CA certificate hash
explains: [kubernetes/discovery-failing]
subject: kubeadm join
cause: >-
  --discovery-token-ca-cert-hash does not match the CA that the API server offers. The command is from before the
  cluster was initialised again, was truncated when copied, or points at another cluster. Do not skip the check: it is
  what proves the server's identity.
steps: [{ use: join-with-new-token }]
source: kubernetes/kubernetes v1.34.3 (kubeadm)
references:
  - title: kubeadm join
    url: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
examples:
  matches:
    - text: >-
        couldn't validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of
        the public keys "sha256:0a1b" are pinned
  ignores: [TLS certificate validates against pinned roots]
