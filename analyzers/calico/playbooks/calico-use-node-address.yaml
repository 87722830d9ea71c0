about: Makes Calico use each node's internal address.
optional: [agentNamespace]
runOn: cluster
steps:
  - route: Wrong address, Calico from its operator
    text: Make Calico use each node's internal IP. calico-node restarts on every node.
    command: >-
      kubectl patch installations.operator.tigera.io default --type json -p
      '[{"op":"add","path":"/spec/calicoNetwork/nodeAddressAutodetectionV4","value":{"kubernetes":"NodeInternalIP"} }]'
    risk: disruptive
  - route: Wrong address, Calico from a manifest
    values: { agent: calico-node }
    text: Make Calico use each node's internal IP. calico-node restarts on every node.
    command: >-
      kubectl set env -n {{agentNamespace}} daemonset/calico-node -c calico-node
      IP_AUTODETECTION_METHOD=kubernetes-internal-ip
    risk: disruptive
    edits: { kind: DaemonSet, name: agent, namespace: agentNamespace }
