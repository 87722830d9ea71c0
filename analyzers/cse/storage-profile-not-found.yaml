format: 1
id: cse/storage-profile-not-found
title: The VDC has no storage profile {{profile|or:of the name that the cluster gives}}
severity: error
confidence: confirmed
match:
  - all: [chosen to create the VM in vApp, does not exist]
    capture: (?i)profile \[(?<profile>[^\]]+)\]
subject: Storage profile {{profile|or:of the cluster}}
cause: >-
  The nodes should be created on storage profile {{profile|or:named in their template}}, which the organization VDC does
  not have, so no VM is made.
steps:
  - text: See which profiles the cluster asks for.
    command: >-
      kubectl get vcdmachinetemplates -A -o
      custom-columns=NAME:.metadata.name,PROFILE:.spec.template.spec.storageProfile
    runOn: management-cluster
    risk: read-only
  - text: Add that storage policy to the VDC. Naming another one in the cluster instead replaces its nodes.
    runOn: cloud-director-provider
    risk: changes
    byHand: it is a setting of Cloud Director, made in its portal.
  - use: cse-await-cluster
source: vmware/cluster-api-provider-cloud-director v1.1.0, its vendored pkg/vcdsdk/vapp.go
examples:
  matches:
    - text: >-
        E0304 09:12:01.100200       1 controller.go:326] "Reconciler error" err="storage profile [gold] chosen to
        create the VM in vApp [shop] does not exist" controller="vcdcluster"
      expect: { p: gold }
  ignores:
    - I0304 09:12:01.100200       1 vcdcluster_controller.go:700] "Resources for load balancer are ready"
      controller="vcdcluster"
