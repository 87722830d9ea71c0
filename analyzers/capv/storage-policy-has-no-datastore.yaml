format: 1
id: capv/storage-policy-has-no-datastore
title: No datastore satisfies the storage policy of the nodes
severity: error
confidence: confirmed
match:
  - any: [no compatible datastores found for storage policy, couldn't find specified datastore]
    unless: [failed to provision volume, ' on VC ', vanilla/controller.go]
explains: [capv/clone-failing, $no-node]
subject: Storage policy
cause: >-
  The storage policy in the machine settings matches no datastore that the target hosts can use, or not the datastore
  that is named with it. A tag is missing, the datastore is not mounted, or it lacks a capability that the policy asks
  for.
steps:
  - text: See which datastores are compatible with each policy.
    command: govc storage.policy.info -s
    runOn: govc-cli
    risk: read-only
  - route: Tag a datastore
    text: >-
      If the policy selects by tag, give its tag to a datastore that the hosts mount. Every other user of the policy may
      then use that datastore too.
    command: govc tags.attach -c {{tagCategory}} {{tag}} {{datastorePath}}
    runOn: govc-cli
    risk: changes
  - route: Add a datastore
    text: >-
      Mount a datastore that satisfies the policy. Naming another policy in the machine template also works, but
      replaces the nodes.
    runOn: vsphere-client
    risk: changes
    byHand: it needs storage that only its administrator can give.
  - use: capi-await-machines
source: kubernetes-sigs/cluster-api-provider-vsphere pkg/services/govmomi/vcenter/clone.go
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: no compatible
        datastores found for storage policy: gold" VSphereVM="north/fjord-a1"
  ignores:
    - 'failed to provision volume with StorageClass "gold": no compatible datastores found for storage policy'
