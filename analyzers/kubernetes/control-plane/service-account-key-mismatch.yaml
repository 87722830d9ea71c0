format: 1
id: kubernetes/service-account-key-mismatch
title: The API server rejects service account tokens signed with another key
severity: error
match:
  - all: invalid bearer token
    any:
      - error in cryptographic primitive
      - invalid signature, no keys found
      - 'crypto/rsa: verification error'
    unless: x509
about: none
explains: [kubernetes/client-unauthorized, calico/credentials-rejected]
subject: Service account signing key
cause: >-
  Clients send tokens whose signature this API server cannot verify. The service account key (sa.key and sa.pub) differs
  between control plane nodes or was replaced, or the tokens come from another or an earlier cluster.
steps:
  - text: Compare the public key across the nodes.
    command: sha256sum /etc/kubernetes/pki/sa.pub
    runOn: every-control-plane-node
    risk: read-only
    expect: The same everywhere.
    onlyOn: [kubeadm]
    notOn: [minikube]
  - text: >-
      If the control plane nodes have different keys, back up the pair that differs, install the cluster's own, and
      restart that node's API server and controller manager.
    risk: disruptive
    byHand: only you know which pair is the cluster's own.
    notOn: $built-nodes
  - text: If the control plane nodes have different keys, use the platform to replace or update the node that differs.
    runOn: platform
    risk: disruptive
    byHand: the platform distributes the keys.
    onlyOn: $built-nodes
  - use: renew-client-token
  - { use: component-log, values: { component: kube-apiserver } }
  - { text: Check that "invalid bearer token" no longer appears in that log., runOn: cluster, risk: read-only }
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: >-
        E0302 09:10:11.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token,
        square/go-jose: error in cryptographic primitive]"
  ignores:
    - '"Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'
