format: 1
id: kubernetes/kubelet-metrics-unreachable
title: metrics-server cannot reach the kubelet{{#scraped}} of {{scraped}}{{/scraped}}
severity: error
confidence: likely
symptom: true
match:
  - any: [$scrape-failed]
    pattern: (?:context deadline exceeded|i/o timeout|connection refused|no route to host|no such host|server
      misbehaving|no address matched)
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
wraps: true
about: none
explains:
  - kubernetes/metrics-api-unavailable
  - kubernetes/autoscaler-lacks-metrics
  - kubernetes/pod-not-ready
  - kubernetes/probe-failing
reach: cluster
lookUp:
  byName: capture(values.detail, '(?<it>no such host|misbehaving)')
subject: metrics-server
cause: The call from metrics-server to {{address|or:the kubelet}} fails, so that node and its pods have no metrics.
usually: >-
  The node is down, a firewall blocks the kubelet's port from the pod network, or metrics-server calls nodes by host
  names that cluster DNS cannot resolve.
steps:
  - text: See whether the node is ready, and its addresses.
    command: kubectl get nodes -o wide
    risk: read-only
  - text: See which address types metrics-server prefers.
    command: kubectl get deployments -A -o 'jsonpath={range .items[?(@.metadata.name=="metrics-server")]}{.spec.template.spec.containers[0].args}{"\n"}{end}'
    risk: read-only
  - if: byName
    text: Make metrics-server call nodes by their addresses, which replaces its pod.
    command: >-
      kubectl patch -n {{metricsNamespace}} deployment/{{metricsServer}} --type json -p
      '[{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":"--kubelet-preferred-address-types=InternalIP"}]'
    risk: disruptive
    edits: { kind: Deployment, name: metricsServer, namespace: metricsNamespace }
    expect: If the flag is there already, put InternalIP first in it instead.
  - unless: byName
    text: Recover the node, or open the kubelet's port, 10250 by default, to the pod network.
    runOn: network
    risk: changes
    byHand: the block may be in a policy or a firewall.
  - use: check-node-metrics
source: kubernetes-sigs/metrics-server KNOWN_ISSUES.md
examples:
  matches:
    - text: >-
        E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get \"https://192.0.2.11:10250/metrics/resource\":
        dial tcp 192.0.2.11:10250: connect: no route to host" node="worker-1"
      expect:
        node: worker-1
  ignores:
    - >-
      E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get \"https://192.0.2.11:10250/metrics/resource\":
      x509: certificate signed by unknown authority" node="worker-1"
