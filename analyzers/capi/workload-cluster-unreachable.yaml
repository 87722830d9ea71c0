format: 1
id: capi/workload-cluster-unreachable
title: Cluster API cannot reach the API server of {{cluster|or:the cluster}}
severity: error
match:
  - any:
      - connection to the workload cluster is down
      - Remote connection probe failed
      - failed to create cluster accessor
      - error creating client and cache for remote cluster
      - error creating dynamic rest mapper for remote cluster
    unless: [the cluster is locked, 'x509: ']
wraps: true
atLeast: { lasting: 15m }
key: [cluster]
about: { kind: Cluster }
symptom: true
priority: 10
explains: [capi/node-never-joined, capi/node-startup-timeout, capi/node-unhealthy, capi/control-plane-preflight-failing]
ask: [controlPlaneVm]
subject: Cluster {{cluster|or:of unknown name}}
cause: >-
  The controllers get no answer from the control plane endpoint of the workload cluster, so they can neither check its
  nodes nor replace them.
usually: >-
  Common reasons: the control plane is down or never came up, its virtual IP or load balancer does not work, or a
  firewall or proxy is in between.
steps:
  - text: Get the endpoint.
    command: >-
      kubectl get clusters.cluster.x-k8s.io {{cluster}} -n {{namespace}} -o jsonpath='{.spec.controlPlaneEndpoint}'
    risk: read-only
  - text: Try it, as host:port.
    command: curl -ksS --max-time 10 https://{{endpoint}}/healthz
    runOn: management-node
    risk: read-only
    expect: Any HTTP answer shows that the path works.
  - use: capi-power-on
    with: { node: controlPlaneVm }
    text: See whether the control plane VMs run.
  - text: Try the API server on its own node.
    command: curl -ksS --max-time 10 https://127.0.0.1:6443/healthz
    runOn: workload-control-plane-node
    risk: read-only
    expect: >-
      If only this one answers, repair kube-vip, the load balancer or the route. If neither does, read the logs of
      kube-apiserver and etcd.
  - use: capi-fix-infrastructure
  - text: Check that the API server answers at the endpoint.
    command: curl -ksS -o /dev/null --max-time 10 https://{{endpoint}}/healthz
    runOn: management-node
    risk: read-only
source: kubernetes-sigs/cluster-api controllers/clustercache/cluster_cache.go, controllers/remote/
examples:
  matches:
    - text: 'error getting client: connection to the workload cluster is down'
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to create cluster accessor: error
        creating client for remote cluster \"north/fjord\": context deadline exceeded" Cluster="north/fjord"
  ignores:
    - '"Connected" Cluster="north/fjord"'
