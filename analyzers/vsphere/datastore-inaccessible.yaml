format: 1
id: vsphere/datastore-inaccessible
title: A datastore is not accessible from the host that needs it
severity: error
confidence: confirmed
match:
  - any:
      - InaccessibleDatastore
      - DatastoreNotWritableOnHost
      - No connected and accessible host is attached to this datastore
      - Unable to access the virtual machine configuration
    capture:
      - Datastore '+(?<datastore>[^']+)'
  - all:
      - Datastore '
      - is not accessible
    capture:
      - Datastore '+(?<datastore>[^']+)'
explains: [$vcenter-wrappers, bosh/vsphere-power-on-failed]
ask: [hostPath]
subject: vSphere
cause: >-
  A host cannot use the datastore{{#datastore}} {{datastore}}{{/datastore}}. Look for one that is unmounted, in
  maintenance or without paths on that host, and for a VM that was placed on a host that does not mount it.
steps:
  - text: See whether it is accessible or in maintenance.
    command: govc datastore.info -json {{datastore}} | grep -iE '"(accessible|mounted|maintenanceMode|inaccessibleReason)"'
    risk: read-only
  - route: A host lost it
    text: Restore the host's paths to the storage.
    runOn: storage
    risk: changes
    byHand: the fault is in the storage or its network.
  - route: A host lost it
    text: Make the host rescan for it.
    command: govc host.storage.info -host {{hostPath}} -rescan -rescan-vmfs
    risk: changes
  - route: It is in maintenance
    text: If that work is done, take it out of maintenance mode.
    command: govc datastore.maintenance.exit -ds {{datastore}}
    risk: changes
  - use: repeat-vcenter-task
source: >-
  cloudfoundry/bosh-vsphere-cpi-release src/vsphere_cpi/lib/ruby_vim_sdk/server_objects.rb (fault names),
  cloud/vsphere/resources/datacenter.rb. Unverified: "No connected and accessible host is attached to this datastore",
  "Unable to access the virtual machine configuration"
examples:
  matches:
    - text: Datastore 'nfs-2' is not accessible. No connected and accessible host is attached to this datastore.
      expect:
        value: nfs-2
  ignores:
    - Datastore 'nfs-2' is accessible
