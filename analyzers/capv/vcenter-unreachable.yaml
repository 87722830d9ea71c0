format: 1
id: capv/vcenter-unreachable
title: vCenter{{#server}} {{server}}{{/server}} cannot be reached
severity: error
match:
  - any: [$unreachable, $error-dns, 503 Service Unavailable, context deadline exceeded]
    pattern: (?:Post|POST) "?https://(?<server>[\w.-]+)(?::\d+)?/sdk
reach: cluster
explains: [$vcenter-symptoms]
about: none
ask: [clientNamespace]
platforms: [$on-vsphere]
subject: vCenter{{#server}} {{server}}{{/server}}
cause: >-
  Calls to the API of vCenter{{#server}} {{server}}{{/server}} fail before any login: its name does not resolve, a
  firewall, route or proxy blocks them, or its services are down. Running VMs stay up, but nodes and volumes cannot be
  created or changed.
steps:
  - text: Resolve the name.
    command: getent hosts {{server}}
    runOn: node-shell
    risk: read-only
  - text: Try the API.
    command: curl -ksSI --max-time 10 https://{{server}}/sdk/vimServiceVersions.xml
    runOn: node-shell
    risk: read-only
    expect: HTTP 200. If the node gets that and the pod does not, check cluster DNS and NO_PROXY.
  - text: Fix the DNS record, open port 443, or start the services of vCenter.
    runOn: network
    risk: changes
    byHand: the fault is outside the cluster.
  - use: capv-check-client
    values: { errorPattern: '/sdk.*(dial tcp|timeout|deadline exceeded|EOF|Service Unavailable|proxyconnect)' }
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere pkg/session/session.go; the inner wordings are those of Go's net package
references:
  - title: Troubleshooting the vSphere provider
    url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/docs/troubleshooting.md
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create vCenter session: Post
        \"https://vc.north.example/sdk\": dial tcp: lookup vc.north.example on 10.96.0.10:53: no such host"
  ignores:
    - 'Post "https://shop.example/api": dial tcp 10.0.0.4:443: i/o timeout'
