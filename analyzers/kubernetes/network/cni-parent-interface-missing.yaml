format: 1
id: kubernetes/cni-parent-interface-missing
title: The node has no interface {{interface}} for a secondary pod network
severity: error
confidence: confirmed
priority: 20
match:
  - all:
      - failed to lookup master
      - Link not found
    pattern: failed to lookup master \\*"(?<interface>[\w.-]+)
key:
  - interface
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready]
lookUp:
  attachment: >-
    only(resources('NetworkAttachmentDefinition').filter(d, d.?spec.?config.orValue('').contains('"' + values.interface
    + '"')).map(d, d.metadata.name))
  attachmentNamespace: >-
    only(resources('NetworkAttachmentDefinition').filter(d, d.?spec.?config.orValue('').contains('"' + values.interface
    + '"')).map(d, d.metadata.namespace))
ask: [newInterface]
subject: Interface {{interface}}
cause: A macvlan, ipvlan or vlan network names {{interface}} as its master, and the node that got the pod has no
  interface of that name.
steps:
  - notOn: [talos]
    text: List the node's interfaces.
    command: ip link show
    runOn: node
    risk: read-only
  - route: It names the wrong interface
    use: save-object
    with: { name: attachment, objectNamespace: attachmentNamespace }
    values: { kind: network-attachment-definitions }
  - route: It names the wrong interface
    text: >-
      Name the right interface in the NetworkAttachmentDefinition. Every new pod of that network gets it, on all nodes.
    command: >-
      kubectl get network-attachment-definitions -n {{attachmentNamespace}} {{attachment}} -o json | jq --arg old
      {{interface}} --arg new {{newInterface}} '.spec.config |= (fromjson | (.. | objects | select(.master == $old) |
      .master) = $new | tojson)' | kubectl replace -f -
    risk: changes
    edits: { kind: NetworkAttachmentDefinition, name: attachment, namespace: attachmentNamespace }
  - route: Only some nodes have it
    text: Restrict the pod to the nodes that have {{interface}}, or give this node that interface.
    risk: changes
    byHand: only the network's owner knows which nodes should have it.
  - use: check-no-pending-pod
source: containernetworking/plugins plugins/main/macvlan/macvlan.go; "Link not found" is the netlink library's, from memory
examples:
  matches:
    - text: 'failed (add): failed to lookup master "ens9": Link not found'
      expect:
        interface: ens9
  ignores:
    - 'failed (add): failed to create bridge "cni0"'
