format: 1
id: vmop/network-interface-not-ready
title: The network interface of {{vm|or:a VM}} gets no address or port
severity: error
match:
  - any: [network interface is not ready]
wraps: true
explains: [$machine-symptoms]
atLeast:
  lasting: 5m
symptom: true
references:
  - title: Troubleshooting IP assignment
    url: https://vm-operator.readthedocs.io/en/stable/tutorials/troubleshooting/ip-assignment
subject: VM {{vm|or:of unknown name}}
cause: >-
  VM Operator creates a VM only after the network provider has given its interface a port and an address, and that has
  not happened. The interface object has the reason: a NetworkInterface with a distributed switch, a
  VirtualNetworkInterface with NSX, or a SubnetPort with VPCs.
usually: Often the address range of the workload network is exhausted.
steps:
  - use: vmop-vm-conditions
  - text: Read the events of the namespace.
    command: kubectl get events -n {{namespace}} --sort-by=.lastTimestamp
    risk: read-only
  - text: Extend the address range of the workload network, or repair the network provider.
    runOn: vsphere-client
    risk: changes
    byHand: the Supervisor takes these settings only from vCenter.
  - use: vmop-await-vms
source: vmware-tanzu/vm-operator pkg/providers/vsphere/network/network.go
examples:
  matches:
    - text: 'NotReady: network interface is not ready yet'
  ignores:
    - VirtualMachineNetworkReady True
