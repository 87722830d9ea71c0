format: 1
id: kubernetes/service-network-unreachable
title: Pods cannot reach the API server through its Service address {{address}}
severity: error
priority: 5
fallback: true
match:
  - any: [$error-no-route, $error-no-answer]
    pattern: dial tcp
      (?<address>(?:10\.96\.0|10\.43\.0|10\.233\.0|10\.100\.200|10\.152\.183|100\.64\.0|172\.30\.0|10\.32\.0)\.1):443\b
explains:
  - kubernetes/pod-sandbox-failing
  - kubernetes/pod-not-ready
  - kubernetes/coredns-not-synced
  - kubernetes/container-crash-looping
subject: Service network{{#node}} on {{node}}{{/node}}
cause: >-
  {{address}} is the usual cluster IP of the kubernetes Service, and connections to it fail. kube-proxy is not
  programming Service rules on that node, a host firewall such as firewalld drops forwarded pod traffic, the pod network
  overlaps the node network, or the API server behind it is unavailable.
steps:
  - use: kube-proxy-log
  - text: See the Service's endpoints.
    command: kubectl -n default get endpointslices -l kubernetes.io/service-name=kubernetes
    risk: read-only
    expect: Addresses of the API servers that the node can reach.
  - text: Fix kube-proxy, the host firewall or the overlap of networks.
    risk: disruptive
    byHand: the message does not say which one is the cause.
  - notOn: [talos]
    text: Try the address from the node.
    command: curl -sS -k -m 5 -o /dev/null https://{{address}}/livez
    runOn: node
    risk: read-only
    expect: An answer here while pods time out points to the firewall or the pod network.
source: >-
  https://github.com/cloudfoundry-incubator/kubo-deployment/issues/350; https://github.com/rancher/rancher/issues/10322
examples:
  matches:
    - text: >-
        failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services?limit=500": dial tcp 10.96.0.1:443: i/o
        timeout
  ignores: ['dial tcp 10.0.4.1:443: i/o timeout']
