format: 1
id: kubernetes/node-forbidden
title: The API server forbids the kubelet of {{node}} to {{verb}} {{resource|or:a resource}}
severity: error
confidence: likely
priority: -5
fallback: true
match:
  - all:
      - 'system:node:'
      - is forbidden
    unless:
      - no relationship found
      - audit.k8s.io
    pattern: 'User \\*"system:node:(?<node>[\w.-]+)\\*" cannot (?<verb>[a-z]+)(?: resource \\*")? ?(?<resource>[a-z\d./-]+)?'
key:
  - node
about: none
explains:
  - kubernetes/node-registration-failing
subject: User system:node:{{node}}
cause: >-
  The caller is known as system:node:{{node}}, but is not authorized for this request. A kubelet may only access its own
  Node and what its pods use. Either its node name differs from the name in its certificate, the certificate lacks the
  group system:nodes, the API server's --authorization-mode lacks Node, or someone is using kubelet.conf as an
  administrator's kubeconfig.
steps:
  - onlyOn: [kubeadm]
    text: >-
      Compare the certificate's name with the node's. If the error came from kubectl, use an administrator's kubeconfig
      instead.
    command: openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem && hostname
    runOn: node
    risk: read-only
    expect: >-
      The group is system:nodes, and the name after system:node: is the node name.
  - text: >-
      Correct the node's name, its certificate, or the API server's --authorization-mode, which must have Node. That
      restarts the kubelet or the API server. Do not bind cluster-admin to nodes.
    runOn: platform
    risk: disruptive
    byHand: the message does not say which of them is wrong.
  - use: await-node-ready
source: kubernetes/kubernetes v1.34.3 (kube-apiserver)
examples:
  matches:
    - text: 'Error from server (Forbidden): services is forbidden: User "system:node:worker-2" cannot create resource
        "services" in API group "" in the namespace "shop"'
      expect:
        node: worker-2
        resource: create services
  ignores:
    - 'secrets "db" is forbidden: User "system:node:worker-2" cannot list resource "secrets" in API group ""
      in the namespace "shop": no relationship found between node ''worker-2'' and this object'
