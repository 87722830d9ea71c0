format: 1
id: kubernetes/metrics-api-unavailable
title: 'The Metrics API is not available: metrics-server is missing or not serving'
severity: error
down: metrics
confidence: likely
symptom: true
match:
  - all: [Metrics API not available]
  - all: [.metrics.k8s.io)]
    pattern: the server (?:is currently unable to handle the request|could not find the requested resource) \(get
      (?:pods|nodes)\.metrics\.k8s\.io
  - all: (get services http:heapster:)
about: none
explains: [kubernetes/autoscaler-lacks-metrics, kubernetes/aggregated-api-unavailable]
ask: [metricsServerManifest, minikubeProfile]
subject: API metrics.k8s.io
cause: >-
  kubectl top and autoscalers read the metrics.k8s.io API, which only metrics-server or an adapter provides. It is not
  installed, its pod is not ready, or the API server cannot reach it over the pod network.
steps:
  - text: See whether it is registered, and why it is not available.
    command: kubectl describe apiservice v1beta1.metrics.k8s.io
    risk: read-only
    expect: NotFound means that metrics-server is not installed.
  - route: It is installed
    text: Read metrics-server's log, if it is installed.
    command: kubectl logs -n {{metricsNamespace}} deployment/{{metricsServer}} --all-containers --tail=60
    risk: read-only
  - route: It is installed
    text: Fix what its log or the APIService reports.
    risk: changes
    byHand: the fix depends on what they say.
  - route: It is not installed
    unless: metricsServer
    onlyOn: [kubeadm, talos, other]
    notOn: [vks, tkg, cse, minikube]
    text: Install it from its components.yaml, with the image in a registry that the nodes reach.
    command: kubectl apply -f {{metricsServerManifest}}
    risk: changes
  - route: It is not installed
    unless: metricsServer
    onlyOn: [minikube]
    text: Enable its add-on.
    command: minikube addons enable metrics-server -p {{minikubeProfile}}
    runOn: workstation
    risk: changes
  - route: It is not installed
    unless: metricsServer
    onlyOn: [microk8s]
    text: Enable its add-on.
    command: microk8s enable metrics-server
    runOn: control-plane-node
    risk: changes
  - use: check-node-metrics
source: >-
  kubernetes/kubernetes v1.34.3 (kubectl). Unverified: ".metrics.k8s.io)". Older and neighbouring wordings are from
  memory.
examples:
  matches:
    - text: 'error: Metrics API not available'
    - text: >-
        Error from server (ServiceUnavailable): the server is currently unable to handle the request (get
        nodes.metrics.k8s.io)
    - text: 'Error from server (NotFound): the server could not find the requested resource (get services http:heapster:)'
  ignores: ['Error from server (NotFound): podmetrics.metrics.k8s.io "shop/web-0" not found']
