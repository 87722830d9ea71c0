format: 1
id: kubernetes/flannel-network-mismatch
title: flannel's network {{network}} does not contain the node's pod CIDR {{cidr}}
severity: error
confidence: confirmed
priority: 25
match:
  - all: [specified in the flannel net config, PodCIDR]
    pattern: subnet "(?<network>[^"]+)" specified in the flannel net config doesn't contain "(?<cidr>[^"]+)"
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - kubernetes/flannel-not-running
  - kubernetes/network-plugin-missing
  - kubernetes/node-not-ready
  - antrea/agent-down
  - kubernetes/cilium-agent-down
  - kubernetes/container-crash-looping
lookUp:
  agentNamespace: >-
    only(labelled('Pod', 'app', 'flannel').map(p, p.metadata.namespace))
  podSubnet: >-
    capture(lookup('ConfigMap', 'kube-system', 'kubeadm-config').data.ClusterConfiguration, 'podSubnet:
    (?<it>[0-9./]+)')
subject: flannel configuration
cause: >-
  flannel is set to {{network}}, but the cluster gave this node {{cidr}}. The default manifest assumes 10.244.0.0/16,
  and the cluster was created with another pod network CIDR.
steps:
  - unless: podSubnet
    text: Read the cluster's pod range.
    command: kubectl -n kube-system get configmap kubeadm-config -o yaml | grep podSubnet
    risk: read-only
  - unless: agentNamespace
    use: list-pods
    values: { selector: 'app=flannel' }
  - use: save-object
    with: { objectNamespace: agentNamespace }
    values: { kind: ConfigMap, name: kube-flannel-cfg }
  - values: { config: kube-flannel-cfg }
    text: Set flannel's Network to the cluster's pod range.
    command: >-
      kubectl -n {{agentNamespace}} get configmap kube-flannel-cfg -o yaml | sed 's#{{network}}#{{podSubnet}}#' |
      kubectl replace -f -
    risk: changes
    edits: { kind: ConfigMap, name: config, namespace: agentNamespace }
  - text: Restart flannel on one node at a time.
    command: kubectl -n {{agentNamespace}} rollout restart daemonset/kube-flannel-ds
    risk: disruptive
  - use: await-pods
    values: { selector: 'app=flannel' }
source: flannel-io/flannel pkg/subnet/kube/kube.go
examples:
  matches:
    - text: >-
        failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain
        "172.20.1.0/24" PodCIDR of the "worker-2" node
  ignores: [Wrote subnet file to /run/flannel/subnet.env]
