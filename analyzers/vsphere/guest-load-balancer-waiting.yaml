format: 1
id: vsphere/guest-load-balancer-waiting
title: The Supervisor has given no address to {{#service}}Service {{service}}{{/service}}{{^service}}a LoadBalancer Service{{/service}}
severity: error
symptom: true
match:
  - all: [VirtualMachineService IP not found]
    capture: (?:service|for) (?<serviceNamespace>[a-z0-9-]+)/(?<service>[a-z0-9-]+)
# Every new Service shows it for a moment.
atLeast: { lasting: 5m }
clearedBy:
  - any: [Ensured load balancer]
explains: [kubernetes/load-balancer-pending]
platforms: [vks]
defaults:
  service: [Service.name]
ask: [supervisorNamespace]
subject: Service {{service|or:of type LoadBalancer}}
cause: >-
  In a VKS cluster each LoadBalancer Service gets a matching VirtualMachineService in the cluster's vSphere Namespace.
  That exists, but the Supervisor's load balancer has given it no address, so the fault is not in this cluster. Often
  the range of virtual IPs is exhausted, a requested loadBalancerIP is outside it or taken, or AKO or NCP is failing.
steps:
  - text: Read the events of the VirtualMachineServices.
    command: kubectl get events -n {{supervisorNamespace}} --field-selector involvedObject.kind=Service
    runOn: supervisor
    risk: read-only
  - text: Count the addresses in use, and compare with the range.
    command: kubectl get services -A | grep LoadBalancer
    runOn: supervisor
    risk: read-only
  - text: Extend the range, or fix what the events or the load balancer report.
    runOn: vsphere-client
    risk: changes
    byHand: the Supervisor takes these settings only from vCenter.
  - use: check-load-balancers
source: kubernetes/cloud-provider-vsphere pkg/cloudprovider/vsphereparavirtual/vmservice/vmservice.go
examples:
  matches:
    - text: >-
        Warning  SyncLoadBalancerFailed  20s (x8 over 19m)  service-controller  Error syncing load balancer: failed to
        ensure load balancer: VirtualMachineService IP not found
  ignores:
    - |
      E0304 09:00:00.000001 1 controller.go:9] error processing service shop/web (will retry): failed to ensure load balancer: VirtualMachineService IP not found
      I0304 09:00:20.000001 1 event.go:9] "Event occurred" object="shop/web" reason="EnsuredLoadBalancer" message="Ensured load balancer"
