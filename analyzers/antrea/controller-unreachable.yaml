format: 1
id: antrea/controller-unreachable
title: Antrea agents cannot reach the Antrea controller
severity: warning
match:
  - all: [Failed to start watch]
    any: [antrea service is reachable, AppliedToGroup, AddressGroup, EgressGroup]
atLeast:
  count: 3
subject: Antrea controller
cause: >-
  Agents keep failing to watch antrea-controller, so changes to NetworkPolicies and Egresses are not applied. The
  controller is down, port 10349 to its node is blocked, or its Service does not work from these nodes.
steps:
  - text: Check the controller.
    command: kubectl -n kube-system get pods -l component=antrea-controller -o wide
    risk: read-only
  - text: Read its log.
    command: kubectl -n kube-system logs deployment/antrea-controller --tail=60
    risk: read-only
  - route: The nodes run firewalld
    use: open-node-port
    values: { port: '10349' }
  - route: Another cause
    text: Get the controller running, or open TCP port 10349 from every node to its node.
    risk: changes
    byHand: the fix depends on what the log says.
  - text: Check the agents' connections.
    command: >-
      up=$(kubectl get antreaagentinfos -o
      'jsonpath={.items[*].agentConditions[?(@.type=="ControllerConnectionUp")].status}') && echo "$up" | grep True && !
      echo "$up" | grep -qE 'False|Unknown'
    risk: read-only
source: antrea-io/antrea pkg/agent/controller/egress/egress_controller.go
examples:
  matches:
    - text: |-
        W0302 09:10:11.000000 1 networkpolicy_controller.go:710] Failed to start watch for AppliedToGroup: dial tcp 10.96.40.2:443: connect: connection refused
        W0302 09:10:12.000000 1 networkpolicy_controller.go:710] Failed to start watch for AppliedToGroup: dial tcp 10.96.40.2:443: connect: connection refused
        W0302 09:10:13.000000 1 networkpolicy_controller.go:710] Failed to start watch for AppliedToGroup: dial tcp 10.96.40.2:443: connect: connection refused
  ignores: [Started watch for AppliedToGroup]
