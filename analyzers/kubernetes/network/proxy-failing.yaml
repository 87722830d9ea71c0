format: 1
id: kubernetes/proxy-failing
title: The HTTP proxy{{#proxy}} at {{proxy}}{{/proxy}} cannot be used
severity: error
confidence: confirmed
priority: 15
match:
  - all: proxyconnect tcp
    capture: 'proxyconnect tcp: dial tcp:? (?:lookup )?(?<proxy>[\w.-]+(?::\d+)?)'
    unless: ['.svc:', '10.96.0.1:', :6443/, :10250/]
ask: [proxyUrl, url]
explains:
  - kubernetes/image-pull-failing
  - kubernetes/dns-lookup-failing
  - kubernetes/api-server-unreachable
  - kubernetes/certificate-untrusted
  - kubernetes/control-plane-images-unavailable
subject: Proxy {{proxy|or:of the client}}
cause: >-
  The request failed on the way to the proxy{{#proxy}} at {{proxy}}{{/proxy}}, before it got to its target. The proxy is
  down or blocked, its address is wrong or left from another site, or HTTPS_PROXY starts with https:// for a proxy that
  uses plain HTTP.
steps:
  - use: change-node-setting
    text: >-
      Correct or remove the proxy setting of the program that fails, or add an internal target to NO_PROXY, and restart
      it.
  - notOn: [talos]
    text: If a proxy is still needed, check a request through it.
    command: curl -sSI -m 10 -x {{proxyUrl}} {{url}}
    runOn: node
    risk: read-only
source: kubernetes/kubernetes v1.34.3 (kubelet, kubectl)
examples:
  matches:
    - text: >-
        Get "https://charts.example.net/index.yaml": proxyconnect tcp: dial tcp 10.0.0.8:3128: connect: connection
        refused
      expect:
        proxy: 10.0.0.8:3128
  ignores: ['dial tcp 10.0.0.8:443: connect: connection refused']
