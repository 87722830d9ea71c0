format: 1
id: nsx/vpc-has-no-load-balancer
title: NCP knows no load balancer for the namespace {{namespace}}
severity: error
match:
  - all: [Lb Service not Found for Namespace]
    pattern: for Namespace (?<namespace>[a-z0-9-]+)
  - all: [Failed to process virtual ip for service, is not found]
    pattern: Lbs (?<namespace>[a-z0-9-]+) is not found
# In a new namespace the load balancer follows within minutes.
atLeast: { lasting: 10m }
key: [namespace]
about: none
explains: [$no-network]
reach: cluster
platforms: [supervisor]
subject: vSphere Namespace {{namespace}}
cause: >-
  A LoadBalancer Service needs a load balancer in the VPC of its namespace, and NCP has no record of one for
  {{namespace}}. A VPC that was made by hand has none unless one was added. NCP has been seen to miss one that was added
  after the namespace.
steps:
  - text: Give the VPC a connectivity profile with a service gateway, and then a load balancer.
    runOn: nsx-manager
    risk: changes
    byHand: the VPC belongs to its owner in NSX or VCF Automation.
  - use: ask-supervisor-support
    text: If the Services stay pending, NCP must be restarted.
  - use: check-load-balancers
references:
  - title: vSphere Namespaces on VPCs without SNAT and load balancer
    url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-9-0-and-later/9-1/vsphere-supervisor-installation-and-configuration/configuring-and-managing-vsphere-namespaces/managing-vsphere-namespaces-on-a-supervisor-with-nsx-vpc/create-and-configure-a-vsphere-namespace-on-a-supervisor-with-vpc/create-namespaces-with-vpc-nosnat-nolb.html
source: A public lab note on VCF 9.1 that quotes NCP's log (NCP's source is closed)
examples:
  matches:
    - text: nsx_ujo.ncp.nsx.policy.lb_layer4_service Lb Service not Found for Namespace north
      expect: { namespace: north }
  ignores:
    - nsx_ujo.ncp.nsx.policy.lb_layer4_service Lb Service found for Namespace north
