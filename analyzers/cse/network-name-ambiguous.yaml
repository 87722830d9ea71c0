format: 1
id: cse/network-name-ambiguous
title: Several networks of the organization are named {{network}}
severity: error
confidence: confirmed
match:
  - all: [found more than one network with the name]
    pattern: with the name \[(?<network>[^\]]+)\]
about: none
explains: [cse/cloud-director-error, cse/creation-failed, cse/cloud-director-login-failed]
subject: Network {{network}}
cause: >-
  The Cluster API provider and the cloud provider find the cluster's network by its name. Another network that this user
  can see has the same name, such as one of a data center group or, in older releases, of another VDC. So they create no
  load balancer and no node.
steps:
  - text: Rename the other network, once you know that no cluster uses it by that name.
    runOn: cloud-director
    risk: changes
    byHand: only you know which one this cluster is on.
  - use: cse-await-cluster
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go
examples:
  matches:
    - text: >-
        failed to create gateway manager: [unable to get OVDC network [k8s]: [found more than one network with
        the name [k8s] in the org [acme] - please ensure the network name is unique within an org]]
      expect: { network: k8s }
  ignores: ['found one network with the name [k8s] in the org [acme]']
