format: 1
id: kubernetes/discovery-failing
title: kubeadm join cannot fetch the cluster's details from the API server
severity: error
priority: 5
fallback: true
match:
  - any:
      - Failed to request cluster-info
      - failed to request the cluster-info
      - Failed to request cluster info
      - validate the identity of the API Server
      - abort connecting to API servers after timeout
    capture: https://(?<endpoint>[\w.-]+:\d+)
wraps: true
clearedBy:
  - all: This node has joined the cluster
explains: [kubernetes/api-server-unreachable]
subject: kubeadm join{{#endpoint}} to {{endpoint}}{{/endpoint}}
cause: The joining node could not read the cluster-info ConfigMap from {{endpoint|or:the API server}}.
usually: >-
  The address in the join command cannot be reached from here (a firewall on port 6443, a proxy, the wrong interface),
  the API server is down or refuses anonymous requests, or the token has expired.
steps:
  - text: Make the same request from the joining node.
    command: curl -fsSk -m 10 -o /dev/null https://{{endpoint}}/api/v1/namespaces/kube-public/configmaps/cluster-info
    risk: read-only
    expect: If it fails, repair the path or the API server before you continue.
  - use: join-with-new-token
source: >-
  kubernetes/kubernetes v1.34.3 (kubeadm), v1.17.5 (kubeadm). Unverified: "Failed to request cluster-info". Older and
  neighbouring wordings are from memory.
references:
  - title: kubeadm join
    url: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
examples:
  matches:
    - text: >-
        error execution phase preflight: couldn't validate the identity of the API Server: Get
        "https://10.0.4.100:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp
        10.0.4.100:6443: connect: no route to host
  ignores: ['[discovery] Requesting info from "10.0.4.100:6443" again to validate TLS']
