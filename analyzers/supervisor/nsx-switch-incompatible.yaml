format: 1
id: supervisor/nsx-switch-incompatible
title: The vSphere cluster has no switch that NSX has prepared for a Supervisor
severity: warning
match:
  - any: [is missing compatible NSX-T VDS, vcenter.wcp.ncp.cluster.incompatible, vcenter.wcp.nsx.vds.incompatible]
about: none
subject: Supervisor enablement
cause: >-
  For a Supervisor on NSX, every host must be a transport node on one distributed switch, in an overlay transport zone
  that an edge cluster shares. vCenter also needs the trust of NSX to see that. It lists this reason even when NSX is
  not going to be used, and it is then harmless.
ask: [clusterId]
steps:
  - text: Read the reasons for each switch. The cluster's ID starts with domain-c.
    command: >-
      govc session.login -r -X GET
      '/api/vcenter/namespace-management/distributed-switch-compatibility?cluster={{clusterId}}&compatible=false'
    runOn: govc-cli
    risk: read-only
  - text: >-
      Check that this vCenter's compute manager is up and has Enable Trust on. Prepare the cluster's hosts, and put an
      edge cluster in their overlay transport zone.
    runOn: nsx-manager
    risk: changes
    byHand: the network's owner decides its design.
  - text: Start the set-up again, and check that the cluster is listed as compatible.
    risk: read-only
source: >-
  vCenter's compatibility reasons, as public pre-check scripts print them. Unverified: the part of Enable Trust.
examples:
  matches:
    - text: Cluster domain-c21 is missing compatible NSX-T VDS.
  ignores:
    - Cluster domain-c21 is compatible
