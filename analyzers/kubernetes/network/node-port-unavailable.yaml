format: 1
id: kubernetes/node-port-unavailable
title: The nodePort of a Service is {{problem}}
severity: error
confidence: confirmed
match:
  - all: provided port is already allocated
    set:
      problem: already allocated to another Service
    capture: ['Invalid value: (?<port>\d+)']
  - any: [port is not in the valid range, The range of valid ports is]
    set:
      problem: outside the allowed range
    capture: ['Invalid value: (?<port>\d+)']
about: none
ask: [manifest]
subject: Node port {{port|or:of unknown number}}
cause: >-
  The Service asks for a fixed nodePort{{#port}}, {{port}},{{/port}} that is {{problem}}. Node ports are unique across
  all namespaces and must be in the range of the API server, 30000-32767 by default.
steps:
  - text: See which Service has it.
    command: kubectl get services -A | grep -F :{{port}}/
    risk: read-only
  - route: Any port is fine
    if: port
    text: >-
      Apply the manifest without that nodePort, so that a free one is assigned. Remove it from the manifest too.
    command: >-
      kubectl create --dry-run=client -f {{manifest}} -o json | jq 'del(.. | objects | select(.nodePort == {{port}}) |
      .nodePort)' | kubectl apply -f -
    risk: disruptive
    expect: All of the manifest is applied, so pods that it changes are replaced.
  - route: Change the manifest
    text: Put a free port of the range in the manifest, or leave nodePort out.
    runOn: source
    risk: changes
    byHand: the bundle does not contain the manifest.
  - use: check-manifest
source: kube-apiserver 1.17 and 1.34
references:
  - title: Service
    url: https://kubernetes.io/docs/concepts/services-networking/service/
examples:
  matches:
    - text: >-
        The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated
    - text: 'Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767'
  ignores: ['Bind for 0.0.0.0:80 failed: port is already allocated']
