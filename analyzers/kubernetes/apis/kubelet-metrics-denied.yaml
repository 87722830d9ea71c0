format: 1
id: kubernetes/kubelet-metrics-denied
title: Kubelets refuse metrics-server's requests with {{status}}
severity: error
confidence: confirmed
match:
  - any: [$scrape-failed]
    pattern: (?<status>401 Unauthorized|403 Forbidden)
    capture: ['node="(?<scraped>[\w.-]+)', 'https://(?<address>[\w.-]+:\d+)/']
about: none
explains: [kubernetes/metrics-api-unavailable, kubernetes/autoscaler-lacks-metrics]
reach: cluster
lookUp:
  isForbidden: capture(values.status, '(?<it>403)')
  account: >-
    only(resources('Deployment').filter(d, d.metadata.name.endsWith('metrics-server')).map(d,
    d.spec.template.spec.serviceAccountName))
subject: metrics-server
cause: >-
  The kubelet answers {{status}}, so no metrics are collected. A 403 means that metrics-server's ClusterRole lacks get
  on nodes/metrics, which replaced nodes/stats in 0.6, for example when only the image was upgraded. A 401 means that
  the kubelet does not accept service account tokens: its webhook authentication is off.
steps:
  - if: isForbidden
    unless: account
    text: Find metrics-server's namespace and service account.
    command: >-
      kubectl get deployments -A --field-selector metadata.name=metrics-server -o
      custom-columns=NAMESPACE:.metadata.namespace,ACCOUNT:.spec.template.spec.serviceAccountName
    risk: read-only
  - if: isForbidden
    text: Create a role for the permission that it lacks.
    command: kubectl create clusterrole metrics-server-node-metrics --verb=get --resource=nodes/metrics
    risk: changes
  - if: isForbidden
    text: Bind it to that role.
    command: >-
      kubectl create clusterrolebinding metrics-server-node-metrics --clusterrole=metrics-server-node-metrics
      --serviceaccount={{metricsNamespace}}:{{account}}
    risk: changes
  - unless: isForbidden
    text: Set authentication.webhook.enabled in the kubelets' configuration, and restart them one at a time.
    runOn: platform
    risk: disruptive
    byHand: it must be merged with the settings that are there.
  - use: check-node-metrics
source: kubernetes-sigs/metrics-server KNOWN_ISSUES.md
examples:
  matches:
    - text: >-
        E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="request failed, status: \"403 Forbidden\""
        node="worker-1"
      expect:
        status: 403 Forbidden
  ignores:
    - >-
      E0412 08:15:02.114923 1 scraper.go:149] "Failed to scrape node" err="Get
      \"https://192.0.2.11:10250/metrics/resource\": context deadline exceeded" node="worker-1"
