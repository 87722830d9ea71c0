format: 1
id: cse/network-not-found
title: VDC network {{network|or:of the cluster}} is not found
severity: error
confidence: confirmed
match:
  - any: [unable to obtain ID for ovdc network name]
    capture: name \[(?<network>[^\]]+)\]
subject: Network {{network|or:of the cluster}}
cause: >-
  The cluster's user sees no organization VDC network named {{network|or:as the cluster says}}, so neither load
  balancers nor VMs can be made. It was renamed, is misspelt, belongs to another VDC, or the user's role is not allowed
  to view it.
steps:
  - text: See which network the cluster asks for.
    command: >-
      kubectl get vcdclusters -A -o custom-columns=NAME:.metadata.name,VDC:.spec.ovdc,NETWORK:.spec.ovdcNetwork
    runOn: management-cluster
    risk: read-only
  - text: >-
      Give the network its old name back, or grant the user's role the right to view it. For a cluster that was never
      built, correct the name and create it again.
    runOn: cloud-director
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: cse-await-cluster
source: vmware/cloud-provider-for-cloud-director pkg/vcdsdk/gateway.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="unable to obtain ID for ovdc network
        name [k8s-net]" controller="vcdcluster"
      expect: { n: k8s-net }
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
