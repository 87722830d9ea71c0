format: 1
id: supervisor/cluster-incompatible
title: 'The vSphere cluster cannot become a Supervisor: {{lack}}'
severity: error
confidence: confirmed
match:
  - all: [does not have HA enabled]
    pattern: Cluster \S+ does not have HA
    set: { lack: vSphere HA is off, ha: 'yes' }
  - all: [must have DRS enabled and set to fully automated]
    set: { lack: DRS is not fully automated, drs: 'yes' }
  - all: [not licensed for vSphere Namespaces]
    set: { lack: its hosts lack the licence, other: 'yes' }
  - all: [has hosts with unsupported ESX version]
    set: { lack: its hosts' version is not supported, other: 'yes' }
key: [lack]
about: none
subject: Supervisor enablement
cause: >-
  vCenter offers a cluster for a Supervisor only when it passes every check, and {{lack}}. The list of reasons may also
  name a missing NSX switch, which matters only if the Supervisor will use NSX.
steps:
  - if: ha
    text: Turn HA on.
    command: govc cluster.change -ha-enabled {{computeCluster}}
    runOn: govc-cli
    risk: changes
  - if: drs
    text: Turn DRS on, fully automated. It may then move VMs between hosts.
    command: govc cluster.change -drs-enabled -drs-mode fullyAutomated {{computeCluster}}
    runOn: govc-cli
    risk: changes
  - if: other
    text: Give every host of the cluster a licence and a version that this vCenter's Supervisor supports.
    risk: disruptive
    byHand: it needs a licence key or an upgrade.
  - text: Start the set-up again, and check that the cluster is listed as compatible.
    risk: read-only
source: vCenter's compatibility reasons, as public pre-check scripts print them; vmware/govmomi govc/USAGE.md
examples:
  matches:
    - text: Cluster domain-c21 does not have HA enabled.
      expect: { command: '-ha-enabled' }
    - text: Cluster domain-c21 must have DRS enabled and set to fully automated to enable vSphere namespaces.
  ignores:
    - This deployment does not have HA enabled.
