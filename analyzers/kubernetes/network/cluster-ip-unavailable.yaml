format: 1
id: kubernetes/cluster-ip-unavailable
title: 'A Service cannot get its cluster IP: {{problem}}'
severity: error
confidence: confirmed
match:
  - all: provided IP is already allocated
    set:
      problem: the address is already allocated
  - any:
      - The range of valid IPs is
      - provided IP is not in the valid range
      - provided network does not match the current range
    set:
      problem: the address is outside the service CIDR
  - all: [failed to allocate a serviceIP, is full]
    set:
      problem: the service CIDR is full
about: none
ask: [manifest]
subject: The service CIDR
cause: >-
  The API server refuses the Service because {{problem}}. A manifest that was exported from another cluster, or written
  for another service CIDR, often has a fixed clusterIP.
steps:
  - text: See the addresses in use.
    command: kubectl get services -A
    risk: read-only
  - route: Any address is fine
    text: >-
      Only if no client has these addresses configured, as kubelets have the address of the DNS Service, apply the
      manifest without its fixed cluster IPs. Remove them from the manifest too.
    command: >-
      kubectl create --dry-run=client -f {{manifest}} -o json | jq 'del(.. | objects | select(.kind == "Service" and
      .spec.clusterIP != "None") | .spec | .clusterIP, .clusterIPs)' | kubectl apply -f -
    risk: disruptive
    expect: All of the manifest is applied, so pods that it changes are replaced.
  - route: Change the manifest or the range
    text: >-
      Choose a free address of the range. If the range is full, remove Services that are unused or add a ServiceCIDR.
    runOn: source
    risk: changes
    byHand: the bundle does not contain the manifest.
  - use: check-manifest
source: kube-apiserver 1.17 and 1.34
references:
  - title: Service
    url: https://kubernetes.io/docs/concepts/services-networking/service/
examples:
  matches:
    - text: >-
        The Service "dns" is invalid: spec.clusterIP: Invalid value: "10.96.0.10": provided IP is already allocated
    - text: 'Internal error occurred: failed to allocate a serviceIP: range is full'
  ignores: [allocated clusterIPs service="shop/web"]
