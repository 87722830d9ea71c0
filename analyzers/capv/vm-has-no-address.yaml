format: 1
id: capv/vm-has-no-address
title: '{{vm|or:A VM}} reports no IP address'
severity: error
match:
  - any: [WaitingForNetworkAddress, WaitingForIPAllocation]
atLeast: { lasting: 15m }
explains: [$no-node]
subject: VM {{vm|or:of unknown name}}
cause: >-
  The VM was created, but vCenter shows no address for it, so its Machine does not become ready. Common reasons: no DHCP
  server answers on its port group or the leases have run out, the port group or VLAN is wrong, or VMware Tools or
  cloud-init did not run in the guest.
steps:
  - text: See its power state, network and the state of VMware Tools.
    command: govc vm.info -r {{vm}}
    runOn: govc-cli
    risk: read-only
  - text: Open its console, and see whether it booted and asked for an address.
    runOn: vsphere-client
    risk: read-only
  - text: Fix DHCP or the address pool of that network, or attach the nodes to the right one.
    runOn: network
    risk: changes
    byHand: the network of the nodes is set up outside the cluster.
  - use: capi-await-machines
source: >-
  kubernetes-sigs/cluster-api-provider-vsphere apis/vmware/v1beta1/conditions_consts.go,
  apis/v1beta1/condition_consts.go
examples:
  matches:
    - text: VMProvisioned False Info WaitingForIPAllocation 41m
  ignores:
    - VM has network address 10.0.0.4
