format: 1
id: supervisor/host-interface-unreachable
title: vCenter cannot reach a management interface of an ESXi host
severity: error
match:
  - all: ['A specified parameter was not correct: spec.url']
about: none
subject: Supervisor enablement
cause: >-
  While it enables the Supervisor, vCenter builds a URL from a VMkernel interface that is tagged for management. The
  known reason for this error is a host with another such interface on a network that vCenter cannot reach.
steps:
  - text: List the interfaces.
    command: esxcli network ip interface ipv4 get
    runOn: esxi-host
    risk: read-only
  - text: See the tags of one.
    command: esxcli network ip interface tag get -i {{interface}}
    runOn: esxi-host
    risk: read-only
  - text: >-
      Turn Management off on the interface that vCenter cannot reach, until enablement is done. Doing so on the wrong
      one disconnects the host, and it can affect HA heartbeats.
    command: esxcli network ip interface tag remove -i {{interface}} -t Management
    runOn: esxi-host
    risk: disruptive
  - text: Once enablement is done, turn it on again.
    command: esxcli network ip interface tag add -i {{interface}} -t Management
    runOn: esxi-host
    risk: changes
  - text: Check the status of the Supervisor.
    risk: read-only
    expect: Running, with no configuration error.
source: https://www.unknownfault.com/posts/wcp-specified-parameter-was-not-correct-spec-url/
examples:
  matches:
    - text: '2025-03-01T10:00:00.000Z error wcp ServerFaultCode: A specified parameter was not correct: spec.url'
  ignores:
    - 'A specified parameter was not correct: spec.name'
