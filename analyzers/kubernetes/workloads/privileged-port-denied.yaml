format: 1
id: kubernetes/privileged-port-denied
title: A process that is not root is denied port {{port}}
severity: error
confidence: likely
match:
  - all: [permission denied, bind]
    pattern: ':(?<port>\d{2,3})(?:: bind: permission denied| failed \(13: Permission denied)'
  - all: [Permission denied, could not bind to address]
    pattern: bind to address \S*:(?<port>\d{2,3})\b
key: [namespace, owner]
defaults:
  pod: [Pod.name, origin.pod]
  namespace: [Pod.namespace, origin.namespace]
  owner: [workload.name, Pod.name, origin.pod]
lookUp:
  podSpec: >-
    self.?spec.?hostNetwork.orValue(false) || self.?spec.?securityContext.?sysctls.hasValue() ? '' :
    '{"securityContext":{"sysctls":[{"name":"net.ipv4.ip_unprivileged_port_start","value":"0"}]}}'
subject: '{{#pod}}Pod {{#namespace}}{{namespace}}/{{/namespace}}{{pod}}{{/pod}}{{^pod}}A pod{{/pod}}'
cause: >-
  Ports below 1024 need root or the NET_BIND_SERVICE capability, and the program has neither, so it may not bind
  port {{port}}. This appears when runAsNonRoot or a restricted policy is applied to an image that expects root.
steps:
  - use: show-pod-commands
  - route: Keep the port
    use: patch-pod-template
    text: >-
      Let the pod bind low ports, with its own sysctl net.ipv4.ip_unprivileged_port_start=0 (Kubernetes 1.22 or later,
      and not on the host's network).
  - route: Use a high port
    use: change-pod-template
    text: Make it listen on a port above 1023, and change the Service's targetPort.
  - use: await-workload
source: 'https://github.com/nginx/docker-nginx/issues/571. Unverified: "could not bind to address".'
examples:
  matches:
    - text: 'nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)'
      expect:
        port: '80'
    - text: 'listen tcp :443: bind: permission denied'
      expect:
        port: '443'
  ignores: ['listen tcp :443: bind: address already in use']
