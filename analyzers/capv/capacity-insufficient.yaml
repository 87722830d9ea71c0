format: 1
id: capv/capacity-insufficient
title: vSphere lacks the capacity for {{vm|or:a VM}}
severity: error
match:
  - any:
      - Insufficient resources to satisfy configured failover level
      - available in the parent resource pool is insufficient
      - The host does not have sufficient memory resources
      - The host does not have sufficient CPU resources
      - Insufficient disk space on datastore
      - Insufficient capacity on each physical CPU
    unless: [CPI error, RbVmomi, VimSdk, CreateVolume, CnsFault]
    capture: (?<fault>(?:Insufficient|The amount of|The host does not)[^."\n]+)
explains: [capv/clone-failing, vmop/placement-failing, $no-node]
platforms: [cluster-api, supervisor]
subject: VM {{vm|or:of unknown name}}
cause: >-
  vCenter refuses to create or power on the VM{{#fault}}: "{{fault}}"{{/fault}}. Reservations, the limit of a resource
  pool or namespace, HA admission control or a full datastore leave no capacity. A rolling upgrade needs capacity for
  one more node than the cluster has.
steps:
  - text: See the free space of the datastores.
    command: govc datastore.info
    runOn: govc-cli
    risk: read-only
  - { use: raise-pool-limit, route: 'The resource pool is at its limit', notOn: [vks, supervisor] }
  - route: Free or add capacity
    text: >-
      Free or add capacity, or raise the limit of the vSphere Namespace. A guaranteed VM class reserves all its CPU and
      memory; a best-effort one does not.
    runOn: vsphere-client
    risk: changes
    byHand: only the administrator of vSphere knows what may be freed.
  - use: capi-await-machines
source: >-
  https://github.com/ansible-collections/vmware.vmware_rest/pull/299. Unverified: the wordings for CPU, memory and
  resource pools
examples:
  matches:
    - text: >-
        E0301 10:00:00.000001 1 controller.go:9] "Reconciler error" err="failed to reconcile VM: The host does not
        have sufficient memory resources to satisfy the reservation." VSphereVM="north/fjord-a1"
  ignores:
    - '0/3 nodes are available: 3 Insufficient memory.'
