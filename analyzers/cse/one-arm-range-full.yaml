format: 1
id: cse/one-arm-range-full
title: The internal addresses for load balancers, {{range}}, are exhausted
severity: error
confidence: confirmed
match:
  - all: [unable to find unused IP address in range]
    pattern: in range \[(?<range>[\d.]+-[\d.]+)\]
subject: Edge gateway
cause: >-
  In one-arm mode each virtual service uses an address from this range, behind a DNAT rule. That is one for each port of
  a Service, and all clusters on the edge gateway share the range. It is not the gateway's pool of external addresses. A
  Service whose type was changed, or a cluster that was deleted by force, can leave virtual services behind.
steps:
  - text: List the Services that still need one, in each cluster on this gateway.
    command: kubectl get services -A | grep -w LoadBalancer
    runOn: cluster
    risk: read-only
  - text: >-
      Delete the virtual services, pools and DNAT rules that belong to no Service. If all are in use, extend oneArm in
      the ConfigMap vcloud-ccm-configmap, which is immutable and must be recreated.
    runOn: cloud-director
    risk: disruptive
    byHand: only you know which are left over.
  - use: cse-check-load-balancers
source: >-
  vmware/cloud-provider-for-cloud-director pkg/vcdsdk/ipam.go, README.md, manifests/vcloud-configmap.yaml
examples:
  matches:
    - text: >-
        unable to get internal IP address for one-arm mode: [unable to find unused IP address in range [192.168.8.2-192.168.8.100]]
      expect: { range: 192.168.8.2-192.168.8.100 }
  ignores: ['Using unused IP [192.168.8.7] in range [192.168.8.2-192.168.8.100]']
