format: 1
id: supervisor/api-endpoint-unreachable
title: vCenter cannot reach the Supervisor's API at {{address}}
severity: error
match:
  - all: [Kubernetes cluster health endpoint problem at]
    pattern: problem at (?<address>[\w.:-]*\w)
wraps: true
symptom: true
about: none
subject: Supervisor API
cause: >-
  vCenter checks the Supervisor's health at {{address}}, and that fails. If a control plane VM's own API answers, the
  fault is on the path to that address, such as in the load balancer or the routes to it. If not, it is in the control
  plane.
steps:
  - text: Ask the API on a control plane VM itself.
    command: kubectl get --raw /readyz
    runOn: supervisor-vm
    risk: read-only
  - route: It answers there
    text: Fix the load balancer's virtual service and its pool, or the route and firewall from vCenter to {{address}}, port 6443.
    runOn: network
    risk: changes
    byHand: the fault is outside the Supervisor.
  - route: It does not answer there
    text: See whether the VM's disk is full, which stops etcd and the API.
    command: df -h /
    runOn: supervisor-vm
    risk: read-only
  - route: It does not answer there
    use: ask-supervisor-support
  - use: check-supervisor
source: vCenter's status messages (vcenter.wcp.cluster.k8s.health.endpoint.problem), as a public dump of its API has them
examples:
  matches:
    - text: >-
        Kubernetes cluster health endpoint problem at 192.0.2.40. Details: Get
        https://192.0.2.40:6443/healthz?timeout=5s: dial tcp 192.0.2.40:6443: connect: no route to host
      expect: { address: 192.0.2.40, reason: no route to host }
  ignores:
    - Kubernetes cluster health endpoint is healthy
