format: 1
id: cse/update-refused
title: Terraform cannot update a cluster that is not provisioned
severity: error
confidence: confirmed
match:
  - all: [update a Kubernetes cluster that is not in]
    capture: is in '(?<state>\w+)'
subject: The CSE cluster
cause: >-
  The provider changes a cluster only in state provisioned, and this one is {{state|or:in another state}}: it is still
  being built, or has failed. Nothing was changed.
steps:
  - use: cse-read-states
  - use: cse-read-events
  - text: >-
      Wait if it is provisioning; otherwise fix what the events name. Do not taint or replace the resource: that deletes
      the cluster.
    runOn: cloud-director
    risk: changes
    byHand: the fix depends on what the steps above show.
  - use: cse-check-states
    expect: true. Then plan again.
source: vmware/go-vcloud-director govcd/cse.go
examples:
  matches:
    - text: "Error: can't update a Kubernetes cluster that is not in 'provisioned' state, as it is in 'error'"
      expect: { s: error }
  ignores: ['vcd_cse_kubernetes_cluster.shop: Modifications complete after 2m']
