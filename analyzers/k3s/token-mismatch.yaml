format: 1
id: k3s/token-mismatch
title: The k3s or RKE2 token does not belong to this cluster
severity: error
confidence: confirmed
match:
  - any: [token CA hash does not match, encrypted with different token]
explains: [kubernetes/node-not-ready, kubernetes/certificate-untrusted]
subject: Node {{node|or:that fails to start}}
cause: >-
  The configured token differs from the one with which the cluster and its datastore were created. The server was
  reinstalled, the token was changed or came from another cluster, or a snapshot was restored without its token.
steps:
  - text: Find the token file.
    command: ls -l /var/lib/rancher/*/server/token
    runOn: healthy-control-plane-node
    risk: read-only
  - text: >-
      Configure that token, or for a restore the one saved with the snapshot. Do not delete the datastore: it is the
      cluster.
    risk: changes
    byHand: the token is a secret, and must not be on a command line.
  - use: restart-kubelet
  - use: check-kubelet
source: k3s source and logs quoted in public repositories
examples:
  matches:
    - text: >-
        level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with
        different token"
  ignores: [Reconciling bootstrap data between datastore and disk]
