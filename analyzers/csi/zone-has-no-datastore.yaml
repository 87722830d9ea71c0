format: 1
id: csi/zone-has-no-datastore
title: No datastore serves the zone in which the volume is wanted
severity: error
match:
  - any:
      - No compatible datastores found for accessibility requirements
      - failed to get shared datastores for topology requirement
      - failed to get shared datastores in topology
    unless: [NoPermission, not authenticated, dial tcp, 'x509:', incorrect user name]
explains: [kubernetes/claim-pending, kubernetes/volume-provisioning-failing]
subject: '{{#claim}}Claim {{claim}}{{/claim}}{{^claim}}A claim{{/claim}}'
cause: >-
  With topology, a volume must be on a datastore that every node of the chosen zone reaches, and that satisfies the
  class's policy. The driver found none. The zone comes from the class's allowedTopologies, or from the node that the
  pod was given.
steps:
  - text: See the zone of each node, and any error.
    command: kubectl get csinodetopologies -o 'custom-columns=NODE:.metadata.name,LABELS:.status.topologyLabels[*].value,ERROR:.status.errorMessage'
    risk: read-only
  - text: List the policies, each with the datastores that satisfy it.
    command: govc storage.policy.info -s
    runOn: govc-cli
    risk: read-only
  - text: Mount such a datastore on every host of the zone, or limit the class to the zones that have one.
    runOn: vsphere-client
    risk: changes
    byHand: it is a choice of vSphere's administrator.
  - use: check-claims
source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/vanilla/controller.go (v2.3.0 to main)
examples:
  matches:
    - text: >-
        failed to create volume. Errors encountered: [No compatible datastores found for accessibility requirements
        [map[topology.csi.vmware.com/k8s-zone:b]] pertaining to vCenter "vc.example.net"]
  ignores:
    - 'failed to get shared datastores in topology: ServerFaultCode: NoPermission'
