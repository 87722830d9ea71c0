format: 1
id: kubernetes/encryption-key-missing
title: The API server cannot decrypt data stored in etcd
severity: critical
confidence: confirmed
priority: 40
match:
  - any:
      - no matching key was found for the provided
      - identity transformer tried to read encrypted data
      - no matching prefix found
      - invalid padding on input
  - all: [unable to transform key, /registry/]
ask: [encryptionConfigFile]
about: none
explains: [kubernetes/container-crash-looping]
subject: Encryption at rest
cause: >-
  Objects, usually Secrets, were encrypted with a key or provider that is not in this API server's
  EncryptionConfiguration. A key was removed before all data was rewritten, the control plane nodes have different
  files, a KMS is unavailable, or etcd was restored without its keys. The data is intact while the old key can be found:
  do not delete it.
steps:
  - text: Compare the file that --encryption-provider-config names across the nodes.
    command: sha256sum {{encryptionConfigFile}}
    runOn: every-control-plane-node
    risk: read-only
    expect: The same everywhere.
    notOn: [talos, managed]
  - use: snapshot-etcd
  - use: change-component-setting
    text: Add the old key back to the encryption configuration, under its old name, or make the KMS reachable again.
    values: { component: kube-apiserver }
  - text: Check that every Secret can be read. It prints none.
    command: kubectl get secrets -A -o name > /dev/null
    runOn: cluster
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
references:
  - title: Encrypting data at rest
    url: https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
examples:
  matches:
    - text: >-
        Internal error occurred: unable to transform key "/registry/secrets/shop/db": no matching key was found for the
        provided AES transformer
  ignores: [--encryption-provider-config=/etc/kubernetes/enc.yaml]
