format: 1
id: kubernetes/kubelet-certificate-unverifiable
title: "metrics-server cannot verify the kubelets' certificates: {{fault}}"
severity: error
confidence: confirmed
priority: 3
match:
  - any: [$scrape-failed]
    all: [contain any IP SANs]
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
    set:
      fault: they have no IP SANs
  - any: [$scrape-failed]
    all: [certificate signed by unknown authority]
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
    set:
      fault: they are not signed by the cluster's CA
  - any: [$scrape-failed]
    all: [certificate is valid for]
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
    set:
      fault: they do not list the address that it calls
  - all: [contain any IP SANs, :10250/]
    pattern: :10250/(?:metrics/resource|stats/summary)
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
    set:
      fault: they have no IP SANs
ask: [request]
about: none
explains: [kubernetes/metrics-api-unavailable, kubernetes/autoscaler-lacks-metrics]
reach: cluster
subject: metrics-server
cause: >-
  metrics-server checks each kubelet's serving certificate against the cluster's CA and the address that it calls, and
  the check fails{{#scraped}} for {{scraped}}{{/scraped}}: {{fault}}. By default a kubelet creates a self-signed
  certificate for its host name only. With no node scraped, metrics-server stays unready, and kubectl top and
  autoscalers have no data.
steps:
  - text: See the certificate's issuer and names.
    command: >-
      openssl s_client -connect {{address}} </dev/null 2>/dev/null | openssl x509 -noout -text | grep -E
      'Issuer:|DNS:|IP Address:'
    runOn: workstation
    risk: read-only
  - use: change-kubelet-setting
    values: { setting: serverTLSBootstrap, value: 'true' }
    text: >-
      Make the kubelets, one at a time, request a certificate from the cluster. Until a node's request is approved,
      kubectl logs and exec fail on it.
  - text: List the kubelets' requests.
    command: kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
    risk: read-only
  - text: Read each pending request.
    command: kubectl describe csr {{request}}
    risk: read-only
    expect: >-
      The requesting user is system:node: and one of your nodes, and every name and address belongs to that node.
  - text: Approve each one that passes that check. Renewals need approval too.
    command: kubectl certificate approve {{request}}
    risk: changes
  - use: check-node-metrics
source: kubernetes/kubernetes v1.34.3 (kubelet); kubernetes-sigs/metrics-server KNOWN_ISSUES.md
examples:
  matches:
    - text: >-
        E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get
        \"https://192.0.2.11:10250/metrics/resource\": x509: cannot validate certificate for 192.0.2.11 because it
        doesn't contain any IP SANs" node="worker-1"
      expect:
        address: 192.0.2.11:10250
    - text: >-
        E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get
        \"https://192.0.2.11:10250/metrics/resource\": x509: certificate signed by unknown authority" node="worker-1"
      expect:
        fault: not signed
    - text: 'Get "https://10.0.4.9:10250/metrics/resource": x509: cannot validate certificate for 10.0.4.9 because it
        doesn''t contain any IP SANs'
  ignores:
    - >-
      E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get
      \"https://192.0.2.11:10250/metrics/resource\": context deadline exceeded" node="worker-1"
