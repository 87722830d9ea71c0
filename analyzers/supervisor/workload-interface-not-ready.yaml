format: 1
id: supervisor/workload-interface-not-ready
title: The Supervisor's control plane VMs do not get their interface on the workload network
severity: error
match:
  - any: [Error configuring cluster NIC on, vcenter.wcp.cluster.nic.config.error, Did not find any cluster netif]
# Every set-up shows it for some minutes.
atLeast: { lasting: 30m }
symptom: true
about: none
explains: [supervisor/api-endpoint-unreachable, supervisor/control-plane-script-failed]
subject: Supervisor control plane
cause: >-
  Each control plane VM starts with its management interface alone. The second, eth1, is added once the network provider
  has made a port for it: NCP with NSX, the network operator with a distributed switch. That has not happened, so the
  provider's log has the reason.
steps:
  - text: See whether the provider runs.
    command: kubectl get pods -A | grep -E 'vmware-system-(nsx|netop)'
    runOn: supervisor-vm
    risk: read-only
  - text: Read the events of the ports that it should make.
    command: kubectl get events -n kube-system --field-selector type=Warning
    runOn: supervisor-vm
    risk: read-only
  - text: >-
      Fix what they report. With NSX, the VMs must reach NSX Manager and resolve its name; with a switch, the port group
      must be on every host and have free addresses.
    risk: changes
    byHand: the fix depends on what the provider reports.
  - use: check-supervisor
source: vCenter's status messages, as public lab notes quote them
examples:
  matches:
    - text: >-
        Error configuring cluster NIC on master VM. This operation is part of API server configuration and will be
        retried.
  ignores:
    - |
      2025-03-04T09:00:00.000Z warning wcp Error configuring cluster NIC on master VM. This operation will be retried.
      2025-03-04T09:50:00.000Z info wcp Cluster domain-c21 is running
