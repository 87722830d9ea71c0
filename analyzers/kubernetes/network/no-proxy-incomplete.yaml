format: 1
id: kubernetes/no-proxy-incomplete
title: 'Traffic inside the cluster is sent to the HTTP proxy: NO_PROXY is incomplete'
severity: error
priority: 40
match:
  - all: proxyconnect
    pattern: https?://(?<target>[\w.-]+\.svc(?:\.cluster\.local)?|10\.96\.0\.1)[:/]
    confidence: confirmed
  - any:
      - Gateway Timeout
      - Gateway Time-out
      - Bad Gateway
      - Service Unavailable
      - Forbidden
      - Proxy Authentication Required
    pattern: '(?:Post|Get)
      "?https://(?<target>[\w.-]+\.svc(?:\.cluster\.local)?|10\.96\.0\.1|[\d.]+:(?:6443|10250))[:/]\S*: (?:Gateway
      Time-?out|Bad Gateway|Service Unavailable|Forbidden|Proxy Authentication Required)(?:$|["\s])'
  - all: proxyconnect
    pattern: https://(?<target>[\w.-]+):(?:6443|10250)/
  - all:
      - containerLogs
    pattern: 'Get "?https://(?<target>[\w.-]+):10250/containerLogs/\S*: (?:Not Found|Forbidden|Bad Gateway|Service
      Unavailable|Gateway Timeout|Proxy Authentication Required)\s*$'
about: none
explains:
  - kubernetes/webhook-unreachable
  - kubernetes/api-server-unreachable
  - kubernetes/proxy-failing
  - kubernetes/proxy-login-required
  - kubernetes/proxy-setting-suspect
  - kubernetes/node-registration-failing
  - kubernetes/discovery-failing
  - kubernetes/init-timed-out
ask: [callerNamespace, callerWorkload, exclusions]
subject: Proxy exclusions
cause: >-
  A request to {{target}}, which is inside the cluster, was answered or interrupted by a proxy. The caller has
  HTTPS_PROXY set, and its NO_PROXY does not cover that target. Go matches NO_PROXY against the name in the URL, so
  listing the Service CIDR does not cover .svc names. kubeadm copies the proxy variables of its shell into the control
  plane manifests.
steps:
  - text: Read the exclusions of the caller. For a webhook, that is the API server.
    command: >-
      kubectl get pods -A -l component=kube-apiserver -o yaml | grep -i -A 1 'name: no_proxy'
    risk: read-only
  - route: The caller is a workload
    text: See its exclusions. Give the workload as kind/name.
    command: kubectl set env -n {{callerNamespace}} {{callerWorkload}} --list | grep -i ^no_proxy=
    risk: read-only
  - route: The caller is a workload
    text: >-
      Set them again, with the existing ones, .svc, .svc.cluster.local, localhost, the API endpoint, and the node, pod
      and Service ranges, with commas between them. This replaces its pods.
    command: >-
      kubectl set env -n {{callerNamespace}} {{callerWorkload}} NO_PROXY={{exclusions}} no_proxy={{exclusions}}
    risk: disruptive
  - route: The caller is a part of the platform
    text: >-
      Add .svc, .svc.cluster.local, localhost, the API endpoint, the nodes' names, and the node, pod and Service ranges
      to both NO_PROXY and no_proxy of the caller, which restarts it. For a component of the cluster, do it in the
      platform's proxy settings.
    runOn: platform
    risk: disruptive
    byHand: the message does not say where the caller is set up.
  - text: Repeat the request that failed.
    runOn: same-place
    risk: read-only
source: 'kubernetes/kubernetes v1.34.3 (kubelet); https://github.com/k3s-io/k3s/issues/5712. Unverified: "Gateway Time-out".'
examples:
  matches:
    - text: >-
        failed calling webhook "check.example.net": Post "https://policy.guard.svc:443/validate?timeout=10s": Service
        Unavailable
      expect:
        target: policy.guard.svc
    - text: 'Get "https://10.96.0.1:443/api": proxyconnect tcp: dial tcp 10.0.0.8:3128: i/o timeout'
    - text: 'Error from server: Get "https://worker-2:10250/containerLogs/shop/till-0/till": Not Found'
      expect:
        target: worker-2
  ignores: ['Post "https://policy.guard.svc:443/validate?timeout=10s": context deadline exceeded']
