runOn: cluster
defaults:
  node: [Node.name, object.node, origin.node]
lookUp:
  agentNamespace: >-
    only(labelled('Pod', 'component', 'antrea-agent').map(p,
    p.metadata.namespace))
  agentPod: >-
    only(labelled('Pod', 'component', 'antrea-agent').filter(p,
    p.?spec.?nodeName.orValue('') == values.node).map(p, p.metadata.name))
