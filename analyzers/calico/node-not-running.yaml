format: 1
id: calico/node-not-running
title: calico-node is not working{{#node}} on {{node}}{{/node}}
severity: error
match:
  - any: [check that the calico/node container is running, '/var/lib/calico/nodename: no such file']
  - all: calico/node is not ready
    unless: BGP not established
explains: [kubernetes/pod-sandbox-failing, kubernetes/pod-not-ready, kubernetes/probe-failing]
subject: calico-node{{#node}} on {{node}}{{/node}}
cause: >-
  The Calico agent on this node has not started, or its BIRD or Felix part is not ready, so pods there get no working
  network. Its log gives the reason, often an unreachable API server or Typha. If Calico was uninstalled, its file was
  left in /etc/cni/net.d.
steps:
  - use: repair-network-agent
    values: { selector: 'k8s-app=calico-node', container: calico-node }
source: projectcalico/calico cni-plugin/pkg/plugin/plugin.go, node/pkg/health/health.go
examples:
  matches:
    - text: >-
        plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the
        calico/node container is running and has mounted /var/lib/calico/
    - text: 'Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503'
  ignores: [Calico node started successfully]
