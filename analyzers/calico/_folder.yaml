runOn: cluster
defaults:
  node: [Node.name, object.node, origin.node]
lookUp:
  agentNamespace: >-
    only(labelled('Pod', 'k8s-app', 'calico-node').map(p,
    p.metadata.namespace))
  agentPod: >-
    only(labelled('Pod', 'k8s-app', 'calico-node').filter(p,
    p.?spec.?nodeName.orValue('') == values.node).map(p, p.metadata.name))
